import { readFileText } from "../edits/disk.ts";
import type { Content } from "../file-read.ts";
import type { ShellCommand, WordPart } from "../shell/types.ts";
import { toWord } from "../shell/word.ts";
import type { Intake } from "./intake.ts";

/** The files that a line has put into variables, by `source`, `export $(…)` or `read`. */
export class Variables {
  readonly #loaded = new Set<Content>();
  readonly #read = new Map<string, readonly Content[]>();

  load(contents: readonly Content[]): void {
    for (const content of contents) this.#loaded.add(content);
  }

  read(command: ShellCommand, contents: readonly Content[]): void {
    const names = command.operands(["-d", "-n", "-p", "-u"]).map(({ text }) => text);
    for (const name of names.length > 0 ? names : ["REPLY", "MAPFILE"]) this.#read.set(name, contents);
    const [first, second] = names;
    if (first && second && command.env.IFS === "=")
      this.#read.set(
        first,
        contents.map((content) => ({ ...content, keysOnly: true })),
      );
  }

  /** What an unknown `$NAME` may hold. Files that were loaded count only if `loadedToo`. */
  in({ text }: WordPart, loadedToo: boolean): readonly Content[] {
    const name = /^\$\{?(?:env:)?(\w+)(?!\w|:?\+)/.exec(text)?.[1];
    return name ? (this.#read.get(name) ?? (loadedToo ? this.#defining(name) : [])) : [];
  }

  /** What a command shows of them, if it is `env` or the like. Undefined for any other. */
  shownBy(command: ShellCommand): readonly Content[] | undefined {
    const { program = "", args } = command;
    if (program === "printenv" && args.length > 0) return args.flatMap((name) => this.#defining(name));
    const listsAll =
      ["env", "printenv", "set", "export", "declare"].includes(program) && args.every((arg) => /^-[p0]$/.test(arg));
    return listsAll ? [...this.#loaded] : undefined;
  }

  #defining(name: string): Content[] {
    const defines = (line: string) => line.replace(/^\s*(?:export\s+)?/, "").startsWith(`${name}=`);
    return [...this.#loaded].filter(({ path }) => readFileText(path)?.split("\n").some(defines));
  }
}

/** What `env` or the like shows of the variables that were set for it alone by `dotenv`. */
export function ownVariables({ wrappers }: ShellCommand): Intake {
  const files = wrappers.some((wrapper) => wrapper.startsWith("dotenv")) ? [toWord(".env")] : [];
  return { files, goes: "stdout", ifExists: true };
}
