import { type Known, within } from "./known.ts";
import type { Command, Word } from "./tokenize.ts";
import {
  ASSIGNERS,
  CMDLET_VERBS,
  FILE_PROGRAMS,
  isIn,
  LAST_SUBCOMMANDS,
  LEADING_SWITCHES,
  MARK,
  ONE_DASH_FLAGS,
  PROGRAMS,
  SHELLS,
  SUBCOMMAND_DEPTHS,
  SUBCOMMANDS,
  SWITCH_LETTERS,
  USUAL_FILES,
  WRAPPERS,
} from "./vocabulary.ts";

/** What is known around a command as it is summarised. */
export interface ScriptContext {
  known: Known;
  powershell: boolean;
  /** What the hooks said about the call. */
  reason: string;
  folder: string;
  depth: number;
  /** Describes a script within the command. */
  nested(script: string | Command[], context: ScriptContext): string;
}

/** What a command's words so far say about the next one. */
interface Reading extends ScriptContext {
  program: string;
  /** The next word may name a program. */
  runs: boolean;
  /** How many words, such as a host, may come before that program. */
  operands: number;
  /** How many more subcommands may follow, and the last one. */
  subcommands: number;
  subcommand?: string;
  /** The word before, if it was a flag that may take this one as its value. */
  flag?: string;
  /** `--` has ended the flags. */
  noFlags?: boolean;
}

/** Of a command with more words, the middle is left out. */
const FIRST_WORDS = 24;
const LAST_WORDS = 6;

/** Summarises one command: its harmless words, with a mark for the rest. */
export function describeCommand(words: readonly Word[], context: ScriptContext): string {
  const reading: Reading = { ...context, program: "", runs: true, operands: 0, subcommands: 0 };
  const shown: string[] = [];
  for (let index = 0; index < words.length; index++) {
    let text: string;
    const word = words[index]!;
    if (index === FIRST_WORDS && index < words.length - LAST_WORDS) {
      index = words.length - LAST_WORDS - 1;
      Object.assign(reading, { runs: false, subcommands: 0 });
      text = MARK;
    } else if (word.redirects)
      text = redirection(word.text, words[index + 1]?.redirects ? undefined : words[++index], reading);
    else text = describeWord(word, reading);
    if (text !== MARK || shown.at(-1) !== MARK) shown.push(text);
  }
  return shown.join(" ");
}

function redirection(operator: string, target: Word | undefined, reading: Reading): string {
  if (!target) return operator;
  if (operator.endsWith("&") && isIn(" 0 1 2 - ", target.text)) return operator + target.text;
  const isPlain = !target.inner && !target.text.includes("$");
  if (isPlain && operator.endsWith(">")) return `${operator} ${reading.known.newFile(target.text, reading.folder)}`;
  if (!operator.startsWith("<<") || target.inner) return `${operator} ${describeValue(target, reading)}`;
  const input = target.body ?? target.text;
  const isScript = reading.runs && isIn(SHELLS, reading.program);
  return `${operator} ${isScript ? `'${reading.nested(input, reading)}'` : reading.known.drop(input) || MARK}`;
}

function describeWord(word: Word, reading: Reading): string {
  const { flag, program } = reading;
  const { text } = word;
  reading.flag = undefined;
  if (text[0] === "-" && word.quotedFrom !== 0 && !reading.noFlags) return describeFlag(word, reading);

  const assigns = reading.runs || isIn(ASSIGNERS, program) || (flag && isIn(" -e --env --build-arg ", flag));
  // Base64 ends in "=" too.
  const name = assigns && text.includes("=") && /^(?:[A-Z_][A-Z_\d]{0,60}=|[a-z_]\w{0,30}=(?=.))(?!=)/i.exec(text)?.[0];
  if (name && !(flag && takesSecret(flag)) && (name !== text || word.inner || name === name.toUpperCase()))
    return name + attachedValue(word, name.length, reading);
  if (word.inner) return describeValue(word, reading);

  if (reading.subcommands > 0 && (!flag || isIn(LEADING_SWITCHES, flag))) {
    if (isSubcommand(text, reading)) return takeSubcommand(text, reading);
    reading.subcommands = 0;
  }
  if (reading.runs && !(flag && takesSecret(flag))) {
    const shown = asProgram(text, flag, reading);
    if (shown) return shown;
    if (!flag && reading.operands-- <= 0) reading.runs = false;
  }
  if (program === "git") {
    if (flag === "-C") reading.folder = within(reading.folder, text);
    else if (flag !== "-m" && reading.known.isRevision(text)) return text;
  }
  return describeValue(word, reading);
}

/**
 * Whether a flag's value may be a secret. It is then never read as a program or variable, like `test` in `sshpass -p
 * test`.
 */
function takesSecret(flag: string): boolean {
  return flag === "-p" || ["pass", "token", "secret", "key"].some((part) => flag.includes(part));
}

function asProgram(text: string, flag: string | undefined, reading: Reading): string | undefined {
  const { known, folder, program } = reading;
  const isScript = program && (text.includes(" ") || text.includes("\n")) && !known.exists(text, folder);
  if (isScript && (!flag || isIn(SHELLS, program) || flag === "-S" || flag === "-c")) {
    reading.runs = false;
    const powershell = program.startsWith("p") && isIn(SHELLS, program);
    return `'${reading.nested(text, { ...reading, powershell })}'`;
  }
  const name = text.slice(text.lastIndexOf("/") + 1);
  const depth = SUBCOMMAND_DEPTHS.findIndex((list) => isIn(list, name)) + 1;
  const runs = isIn(WRAPPERS, name) || isIn(SHELLS, name);
  const isListed = depth > 0 || runs || isIn(FILE_PROGRAMS, name) || isIn(PROGRAMS, name) || isIn(ASSIGNERS, name);
  // After a flag, a word that only happens to be a program's name is more likely the flag's value.
  const isProgram =
    isListed || (!flag && (isCmdlet(name, reading) || known.exists(text, folder) || known.isProgram(text)));
  if (!isProgram) return undefined;
  reading.program = name;
  reading.runs = runs;
  reading.operands = isIn(" ssh su timeout flock ", name) ? 1 : 0;
  reading.subcommands = depth;
  reading.subcommand = undefined;
  reading.noFlags = false;
  if (name === text) return text;
  return known.exists(text, folder) ? text : `${known.path(text.slice(0, -name.length - 1), folder)}/${name}`;
}

function isCmdlet(name: string, { powershell }: ScriptContext): boolean {
  return powershell && isIn(CMDLET_VERBS, /^([a-z]+)-[a-z]{1,24}$/.exec(name.toLowerCase())?.[1] ?? "");
}

function isSubcommand(text: string, { known, program, folder }: Reading): boolean {
  if (isIn(SUBCOMMANDS, program === "redis-cli" ? text.toLowerCase() : text)) return true;
  if (text.length > 60) return false;
  const parts = text.replaceAll(":", "-").split("-");
  if (parts.every((part) => isIn(SUBCOMMANDS, part) || (part.endsWith("s") && isIn(SUBCOMMANDS, part.slice(0, -1)))))
    return true;
  if (program === "make") return known.declares("Makefile", `\n${text}:`, folder);
  return isIn(" npm pnpm yarn bun ", program) && known.declares("package.json", `"${text}":`, folder);
}

function takeSubcommand(text: string, reading: Reading): string {
  const { program } = reading;
  reading.subcommand = text;
  reading.subcommands = isIn(LAST_SUBCOMMANDS, text) ? 0 : reading.subcommands - 1;
  const inContainer = isIn(" docker podman docker-compose kubectl ", program);
  if (text === "exec" || text === "dlx" || (text === "run" && (inContainer || isIn(" uv poetry ", program))))
    Object.assign(reading, { runs: true, operands: inContainer ? 1 : 0, subcommands: 0 });
  return text;
}

function describeFlag(word: Word, reading: Reading): string {
  const { text } = word;
  if (text === "--" || text === "-") {
    reading.noFlags = text === "--" && !reading.runs && !isIn(" npm pnpm yarn bun cargo ", reading.program);
    return word.inner ? describeValue(word, reading) : text;
  }
  const name = flagName(text.slice(0, word.quotedFrom), reading);
  if (name === text && !word.inner) {
    // After a subcommand, the same letter may take a value.
    reading.flag = reading.subcommand && isIn(LEADING_SWITCHES, name) ? "-" : name;
    if (reading.program === "find" && isIn(" -exec -execdir -ok ", name))
      Object.assign(reading, { runs: true, flag: undefined });
    return text;
  }
  const length = name.length + (name && text[name.length] === "=" ? 1 : 0);
  return text.slice(0, length) + attachedValue(word, length, reading);
}

/** The start of a word that is surely a flag's name, or several flags' letters. */
function flagName(text: string, reading: Reading): string {
  const { program } = reading;
  const [name = ""] = text.split("=", 1);
  if (name[1] === "-") return isLongName(name.slice(2)) ? name : "";
  if (isIn(ONE_DASH_FLAGS, name.toLowerCase()) || isSmallNumber(name.slice(1))) return name;
  if (isCmdlet(program, reading)) return /^-[a-z]{1,24}(?=:|$)/i.exec(name)?.[0] ?? "";
  const areSwitches = name.length < 8 && isIn(FILE_PROGRAMS, program);
  let end = 1;
  while (end < 7 && isLetter(name.charAt(end))) {
    const letter = name.charAt(end++);
    if (end === name.length || areSwitches) continue;
    if (!SWITCH_LETTERS.some(([programs, letters]) => letters.includes(letter) && isIn(programs, program))) break;
  }
  return name.slice(0, end);
}

/** Such as `force-with-lease`, `noEmit` or `sha256`. */
function isLongName(name: string): boolean {
  let end = 0;
  while (end < 40 && (isLetter(name.charAt(end)) || (end > 0 && name[end] === "-"))) end++;
  return end > 0 && (end === name.length || isIn(" 1 2 3 4 6 64 256 512 ", name.slice(end)));
}

/** Summarises the value that follows a flag's or a variable's name in the same word. */
function attachedValue(word: Word, start: number, reading: Reading): string {
  const text = word.text.slice(start);
  const isPlain = !word.inner && !text.includes("/") && text[0] !== "$";
  return isPlain && !reading.known.exists(text, reading.folder)
    ? reading.known.drop(text)
    : describeValue({ ...word, text }, reading);
}

function describeValue({ text, inner, literal }: Word, reading: Reading): string {
  const { known, program, folder } = reading;
  if (inner) {
    const scripts = inner.slice(0, 3).map((commands) => `$(${reading.nested(commands, reading)})`);
    return known.drop(text) + scripts.join("") + (inner.length > 3 ? MARK : "");
  }
  if (text === "") return '""';
  if (isSmallNumber(text) || isIn(" ] ]] { } {} = == != ! + ; in ", text)) return text === ";" ? "\\;" : text;
  if (isIn(FILE_PROGRAMS, program) && isIn(USUAL_FILES, text)) return text;
  if (program === "chmod" && /^(?:[0-7]{3,4}|[ugoa]*[+=-][rwxst]+)$/.test(text)) return text;
  if (text[0] === "$" && !literal) {
    // A longer name in lower case is as likely a password that was not quoted as it should have been.
    const name = /^\$(?:env:\w{1,60}|\{?(?:[A-Z_][A-Z_\d]{0,60}|[a-z]{1,4}|[\d?@#!$])\}?)(?![\w{}])/.exec(text)?.[0];
    if (name)
      return (
        name + (text[name.length] === "/" ? known.path(text.slice(name.length)) : known.drop(text.slice(name.length)))
      );
  }
  return text.includes("://") ? known.url(text) : known.path(text, folder);
}

/** Too short to be a secret. */
function isSmallNumber(text: string): boolean {
  return text.length < 3 && text === String(Number(text));
}

function isLetter(char: string): boolean {
  return (char >= "a" && char <= "z") || (char >= "A" && char <= "Z");
}
