export const LIMITS = {
  fileLength: 2_000_000,
  /** The longest block given to the full parser, whose time grows faster than its input. */
  blockLength: 50_000,
  /** How deep quotes and lists may nest in such a block. */
  nesting: 64,
  /** How often one file may start the parser: for such blocks, for HTML, and for headings with inline marks. */
  parses: 20_000,
  /** Inline marks in a longer heading are left as they are. */
  headingLength: 1000,
  yamlAliases: 100,
} as const;

export class LimitError extends Error {
  readonly lineNumber: number;

  constructor(message: string, lineNumber: number) {
    super(message);
    this.lineNumber = lineNumber;
  }
}
