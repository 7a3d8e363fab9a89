export const LIMITS = {
  fileLength: 2_000_000,
  /** Of a block that needs the full parser, whose time grows faster than its input. */
  blockLength: 50_000,
  /** Of quotes and lists in such a block. */
  nesting: 64,
  /** Such blocks, HTML blocks and headings with inline marks in one file. Each start of the parser takes a while. */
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
