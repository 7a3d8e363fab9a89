// Windows' own programs, whichever shell starts them: its shells, and those that copy or search files.
import { deeper, type Scope, type Stream, toSource } from "../shell/analysis.ts";
import type { ShellCommand } from "../shell/types.ts";
import { isKnown, joinValues, literal, sourcesOf, toWord, type Value, valuesOf } from "../shell/word.ts";
import { asPath, known, thingIn } from "./items.ts";
import type { Session } from "./session.ts";
import { parseCmd } from "./syntax/cmd.ts";
import type { Script } from "./syntax/nodes.ts";
import { parsePowerShell } from "./syntax/statements.ts";

const streamOf = (value: Value): Stream => ({ value, from: sourcesOf(value) });

/** Follows what the program does, in a session of its own. False if that tells nothing of what it prints. */
export function followProgram(session: Session, program: string, command: ShellCommand, given: Scope): boolean {
  const scope = deeper(given, { wrappers: [...given.wrappers, program] });
  const follow = (code: Stream | undefined, parse: (text: string) => Script) => {
    if (!code || !session.affords(scope, [code.value])) return false;
    command.codeFrom = code.from;
    if (!code.value.every(isKnown)) command.unknown = "script";
    session.script(
      parse(toSource(session.analysis, code.value)),
      code === scope.stdin ? { ...scope, stdin: undefined, stdinReplaced: true } : scope,
    );
    return true;
  };
  if (program === "cmd") return follow(cmdLine(command) ?? scope.stdin, parseCmd);
  if (program === "pwsh" || program === "powershell")
    return follow(powerShellCode(session, program, command, scope), parsePowerShell);
  if (program === "wsl") return wsl(session, command, scope);
  if (program === "robocopy" || program === "xcopy") copy(session, program, command, { ...scope, stdout: undefined });
  if (program === "findstr") findstr(session, command, scope);
  return program === "findstr";
}

function cmdLine({ words, args }: ShellCommand): Stream | undefined {
  const at = args.findIndex((arg) => /^\/{1,2}[ck]/i.test(arg));
  if (at < 0) return undefined;
  const attached = args[at]?.replace(/^\/+./, "");
  const rest = [...(attached ? [toWord(attached)] : []), ...words.slice(at + 1)];
  // The caller quotes each word that has a space, and cmd.exe drops the quotes around a whole line.
  const quoted = rest.map(({ text, parts }, index) =>
    index > 0 && /\s/.test(text) ? [literal('"'), ...parts, literal('"')] : parts,
  );
  return streamOf(joinValues(quoted, " "));
}

function powerShellCode(
  session: Session,
  program: string,
  { words, args, cwd }: ShellCommand,
  scope: Scope,
): Stream | undefined {
  const textFrom = (at: number) => {
    const block = thingIn(words[at]?.parts)?.block;
    if (block) return streamOf(known(block.source.slice(1, -1)));
    return args[at] === "-" ? scope.stdin : streamOf(joinValues(valuesOf(words.slice(at)), " "));
  };
  const fileAt = (at: number) => {
    const saved = session.analysis.files.has(session.host.fileKey(toWord(asPath(words[at]?.parts ?? [])), cwd));
    return args[at] === "-"
      ? scope.stdin
      : saved
        ? streamOf([literal("& '"), ...(words[at]?.parts ?? []), literal("'")])
        : undefined;
  };
  for (let at = 0; at < args.length; at++) {
    const flag = /^(?:--?|\/)(\w+)$/.exec(args[at] ?? "")?.[1]?.toLowerCase();
    // With no flag before it, Windows PowerShell takes a command, and pwsh a file.
    if (!flag) return program === "powershell" || thingIn(words[at]?.parts)?.block ? textFrom(at) : fileAt(at);
    if ("command".startsWith(flag) || flag === "cwa" || flag === "commandwithargs") return textFrom(at + 1);
    if ("file".startsWith(flag)) return fileAt(at + 1);
    const value = words[at + 1];
    if (flag === "ec" || "encodedcommand".startsWith(flag))
      return (
        value && streamOf(value.known ? known(Buffer.from(value.text, "base64").toString("utf16le")) : value.parts)
      );
    if (value && /^(?:wd|wo)/.test(flag)) session.run(["cd", asPath(value.parts)], { ...scope, stdout: undefined });
    if (/^(?:ex|ep$|w|[io]f$|inp|o|v|conf|set)/.test(flag)) at++;
  }
  return scope.stdin;
}

function wsl(session: Session, { words, args }: ShellCommand, scope: Scope): boolean {
  let at = 0;
  for (; /^(?:-[du]|--(?:distribution|user|cd|shell-type))$/.test(args[at] ?? ""); at += 2)
    if (args[at] === "--cd") session.run(["cd", asPath(words[at + 1]?.parts ?? [])], { ...scope, stdout: undefined });
  if (args[at] === "~") session.run(["cd", asPath(words[at++]?.parts ?? [])], { ...scope, stdout: undefined });
  const isDirect = args[at] === "-e" || args[at] === "--exec";
  if (isDirect || args[at] === "--") at++;
  else if (args[at]?.startsWith("-")) return false;
  const rest = words.slice(at);
  const line = rest.map(({ text, parts }) => (/\s/.test(text) ? [literal('"'), ...parts, literal('"')] : parts));
  session.run(isDirect ? valuesOf(rest) : rest.length > 0 ? ["sh", "-c", joinValues(line, " ")] : ["sh"], scope);
  return true;
}

const isSwitch = (text: string) => /^\/{1,2}[a-z?]+[+-]?(?::.*)?$/i.test(text);

function copy(session: Session, program: string, { words, args }: ShellCommand, scope: Scope): void {
  const has = (pattern: RegExp) => args.some((arg) => isSwitch(arg) && pattern.test(arg.replace(/^\/+/, "")));
  const end = args.findIndex((arg, at) => at > 1 && isSwitch(arg));
  const operands = words.slice(0, end < 0 ? undefined : end).filter(({ text }) => !isSwitch(text));
  const [source, target = known("."), ...names] = operands.map(({ parts }) => asPath(parts));
  if (!source || has(/^l$/i)) return;
  if (program === "xcopy") return void session.run(["cp", "-r", "--", source, target], scope);
  const sources = (names.length > 0 ? names : [known(".")]).map((name) => [...source, literal("/"), ...name]);
  if (has(/^(?:mir|purge)$/i)) session.run(["rsync", "-r", "--delete", [...source, literal("/")], target], scope);
  else session.run(["cp", "-r", "--", ...sources, [...target, literal(names.length > 0 ? "/" : "")]], scope);
  if (has(/^move?$/i)) session.run(["rm", "-r", "--", ...(names.length > 0 ? sources : [source])], scope);
}

function findstr(session: Session, { words, args }: ShellCommand, scope: Scope): void {
  const letters = args
    .filter(isSwitch)
    .map((arg) => arg.replace(/:.*/, ""))
    .join("")
    .toLowerCase();
  const phrases = args.flatMap((arg) => /^\/+c:(.*)/i.exec(arg)?.[1] ?? []);
  const operands = words.filter(({ text }) => !isSwitch(text));
  const patterns = phrases.length > 0 ? phrases : (operands.shift()?.text.split(" ") ?? []);
  const flags = ["-i", ...(letters.includes("m") ? ["-l"] : []), ...(letters.includes("v") ? ["-v"] : [])];
  const files = letters.includes("s")
    ? ["-r", ...operands.map(({ text }) => `--include=${text.replace(/.*[\\/]/, "").replace("*.*", "*")}`), "."]
    : operands.map(({ parts }) => asPath(parts));
  session.run(["grep", ...flags, ...patterns.flatMap((pattern) => ["-e", pattern]), ...files], scope);
}
