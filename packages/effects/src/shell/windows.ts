// `powershell.exe -Command` and `cmd.exe /c`, as WSL and Git Bash call them. This goes by words, and is no parser.
import type { ShellCommand } from "./types.ts";

export interface WindowsScript {
  /** Plain git commands, and the deletions of plain relative paths as `rm` commands. */
  commands: string[][];
  /** The other statements, apart from those that only read. */
  unread: string;
}

const READS =
  /^(?:(?:get|test|write|select|measure|sort)-\w+|format-(?:table|list)|echo|dir|ls|gci|type|cat|findstr)$/i;
const REMOVES = /^(?:remove-item|ri|rm|rmdir|rd|del|erase)$/i;
const REMOVE_FLAG = /^(?:\/[sqf]|-(?:r|fo|path|literalpath|erroraction|ea|confirm|verbose)[\w:$]*|silentlycontinue)$/i;
const PLAIN_PATH = /^(?![\\/-])[\w .*@\\/-]+$/;
const MOVES = /\b(?:cd|chdir|sl|pushd|(?:set|push)-location)\b/i;

/** What a Windows shell is told to run. Undefined for any other program, and for a script on disk. */
export function windowsScript(program: string, { args }: ShellCommand): WindowsScript | undefined {
  const text = program === "cmd" ? cmdText(args) : powerShellText(program, args);
  if (!text) return undefined;
  const commands: string[][] = [];
  const unread: string[] = [];
  const moves = MOVES.test(text);
  for (const statement of text.match(/(?:"[^"]*"|'[^']*'|\|(?!\|)|[^;&|\n])+/g) ?? []) {
    const tokens: string[] = statement.match(/"[^"]*"|'[^']*'|\||[^\s,|]+/g) ?? [];
    const programs = tokens.filter((_, at) => at === 0 || tokens[at - 1] === "|");
    const isFlat = !/[>({]|\$\(/.test(statement.replaceAll(/'[^']*'|"[^"$]*"/g, ""));
    if (isFlat && (programs.every((name) => READS.test(name)) || /\s-whatif(?:\s|$)/i.test(statement))) continue;
    const paths = tokens.slice(1).flatMap((one) => (REMOVE_FLAG.test(one) ? [] : one.replaceAll(/["']/g, "")));
    if (REMOVES.test(tokens[0] ?? "") && !moves && paths.length > 0 && paths.every((path) => PLAIN_PATH.test(path))) {
      const flag = /\s(?:-r|\/s)/i.test(statement) ? "-rf" : "-f";
      commands.push(["rm", flag, ...paths.map((path) => path.replaceAll("\\", "/"))]);
    } else if (tokens[0] === "git" && isFlat && !/[$%|]/.test(statement)) {
      commands.push(tokens.map((token) => token.replaceAll(/["']/g, "")));
    } else unread.push(statement.trim());
  }
  return { commands, unread: unread.join("; ") };
}

function cmdText(args: string[]): string | undefined {
  return /(?:^| )\/{1,2}[ck]([^]*)/i.exec(args.join(" "))?.[1];
}

function powerShellText(program: string, args: string[]): string | undefined {
  for (let at = 0; at < args.length; at++) {
    const arg = (args[at] as string).toLowerCase();
    // With no flag before it, Windows PowerShell takes a command, and pwsh a file.
    if (!/^[-/]\w+$/.test(arg)) return program === "powershell" ? args.slice(at).join(" ") : undefined;
    const flag = arg.slice(1);
    if ("command".startsWith(flag)) return args.slice(at + 1).join(" ");
    if ("file".startsWith(flag)) return undefined;
    if (flag === "ec" || "encodedcommand".startsWith(flag))
      return Buffer.from(args[at + 1] ?? "", "base64").toString("utf16le");
    if (/^(?:ex|ep$|w|[io]f$|inp|out|v|conf)/.test(flag)) at++;
  }
  return undefined;
}
