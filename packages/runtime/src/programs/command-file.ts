import {
  anyText,
  flag,
  KitError,
  mustBe,
  names,
  oneOf,
  type Reader,
  readFields,
  record,
  suggest,
  text,
} from "@kit/shared";
import { COMMON_OPTIONS } from "../engine/definition.ts";
import { isShellScript } from "./command-line.ts";

export type ExitMeaning = "success" | "blocking-error" | "non-blocking-error";

/** The keys of a command hook's JSON file that are not options of every hook. */
export interface CommandOptions {
  command: string[];
  events: unknown;
  matcher?: string;
  outputFormat?: "text" | "structured";
  exitCodeMap?: Record<string, ExitMeaning>;
  message?: string;
  fixInstructions?: string;
  /** It was an entry in a client's settings, and is run and read as that client would. */
  imported?: boolean;
  async?: boolean;
}

export const FILE = "{file}";
export const FILES = "{files}";

const MEANINGS = ["success", "blocking-error", "non-blocking-error"];

const NOT_IF_IMPORTED = ["outputFormat", "exitCodeMap", "message", "fixInstructions"];

const READERS: Record<keyof CommandOptions | "$schema", Reader> = {
  $schema: text,
  events: (value) => value,
  matcher: anyText,
  command: readCommand,
  outputFormat: oneOf(["text", "structured"]),
  exitCodeMap(value, key) {
    for (const [code, meaning] of Object.entries(record(value, key))) {
      if (!/^\d+$|^default$/.test(code))
        throw new KitError("hook", `"${key}" takes exit codes and "default", not "${code}".`);
      names(text(meaning, `${key}.${code}`), `${key}.${code}`, MEANINGS);
    }
    return value;
  },
  message: anyText,
  fixInstructions: anyText,
  imported: flag,
  async: flag,
};

/** Splits a command hook's file into what is particular to it and the options that a definition would have. */
export function readCommandFile(file: object): { own: CommandOptions; shared: object } {
  // These are checked later, as a definition's are. A command hook has `matcher` in place of `match`.
  const common = Object.keys(COMMON_OPTIONS).filter((key) => key !== "match");
  const passThrough = Object.fromEntries(common.map((key): [string, Reader] => [key, (value) => value]));
  const fields = readFields(file, { ...passThrough, ...READERS }, "an option of a hook");
  const missing = (["command", "events"] as const).find((key) => fields[key] === undefined);
  if (missing) throw new KitError("hook", `it has no "${missing}". A command hook needs "command" and "events".`);
  const own = fields as CommandOptions;
  if (!own.imported) checkPlaceholders(own.command);
  const idle = (own.imported ? NOT_IF_IMPORTED : ["async"]).find((key) => key in fields);
  if (idle) throw new KitError("hook", `"${idle}" has no effect ${own.imported ? "with" : "without"} "imported".`);
  const shared = Object.fromEntries(Object.entries(fields).filter(([key]) => common.includes(key)));
  return { own, shared };
}

function readCommand(value: unknown, key: string): unknown {
  const isList = (list: unknown): boolean =>
    Array.isArray(list) && list[0] !== undefined && list[0] !== "" && list.every((item) => typeof item === "string");
  const wanted = 'a list of the program and its arguments, such as ["sh", "-c", "make check"]';
  return mustBe(wanted, isList)(value, key);
}

/** Windows' shells make one line of code of all that follows `/c` or `-Command`. */
const JOINS_ARGUMENTS = /(?:^|[\0\\/])(?:cmd|pwsh|powershell)(?:\.exe)?\0(?:.*\0)?[-/]c(?:ommand)?(?:\0|$)/is;

function checkPlaceholders(command: readonly string[]): void {
  for (const [index, argument] of command.entries()) {
    const placeholder = /(?<!\$)\{files?\}/i.exec(argument)?.[0];
    if (!placeholder) continue;
    if (placeholder !== FILE && placeholder !== FILES)
      throw new KitError("hook", `"${placeholder}" is not known.${suggest(placeholder, [FILE, FILES])}`);
    if (JOINS_ARGUMENTS.test(command.slice(0, index).join("\0")))
      throw new KitError("hook", `that shell would read ${placeholder} as code. Name the program itself, or a script.`);
    // Inside a longer text, such as a shell's script, a file's name could become code.
    if (argument !== placeholder || index === 0 || isShellScript(command, index)) {
      throw new KitError(
        "hook",
        `${placeholder} must be an argument by itself. For a shell write: ["sh", "-c", "tool \\"$1\\"", "sh", "${FILE}"].`,
      );
    }
  }
}
