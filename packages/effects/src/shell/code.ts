import { list, parseArguments } from "./arguments.ts";
import { gitCommand } from "./git.ts";
import { isStdin } from "./redirects.ts";
import type { ShellCommand, ShellWord } from "./types.ts";
import { joinValues, toWord, valuesOf } from "./word.ts";

/** Where a command gets the code that it runs. */
export interface Code {
  /** `here` is Bash run by the calling shell, `child` is Bash run by another, `other` is another language. */
  runs: "here" | "child" | "other";
  text?: ShellWord | undefined;
  /** `-` is stdin. */
  file?: ShellWord | undefined;
  /** `$1` and on. */
  args?: ShellWord[];
}

const SHELLS = new Set(list("sh bash rbash zsh dash ksh ksh93 ash mksh oksh yash posh fish csh tcsh"));
/** Their language is too far from Bash to be read as it. */
const OTHER_SHELLS = new Set(list("pwsh powershell nu xonsh elvish"));
const STDIN = toWord("-");

/** Each interpreter's flags whose value is code, then its other flags that take a value. */
const INTERPRETERS = new Map([
  ["python", ["-c -m", "-W -X"]],
  ["node", ["-e -p --eval --print", "-r --require --import"]],
  ["perl", ["-e -E", "-I -M"]],
  ["ruby", ["-e", "-I -r"]],
  ["php", ["-r -R", "-d"]],
]);

export const joinWords = (words: readonly ShellWord[]): ShellWord => toWord(joinValues(valuesOf(words), " "));

export function codeOf(command: ShellCommand): Code | undefined {
  const { program = "", words, args } = command;
  if (SHELLS.has(program)) return shellCode(command);
  switch (program) {
    case "eval":
      return { runs: "here", text: joinWords(args[0] === "--" ? words.slice(1) : words) };
    case "source":
    case ".":
      return { runs: "here", file: command.operands()[0] };
    case "su":
    case "runuser":
    case "script":
      return startedShellCode(command);
    case "sudo":
    case "doas":
      return command.hasFlag("-s", "-i", "--shell", "--login") ? { runs: "child", file: STDIN } : undefined;
    case "git": {
      const git = gitCommand(command);
      const at = git?.subcommand === "submodule" ? git.args.indexOf("foreach") : -1;
      if (!git || at < 0) return undefined;
      return { runs: "child", text: joinWords(parseArguments(git.words.slice(at + 1), [], true).operands) };
    }
  }
  const [inline, valued] = INTERPRETERS.get(program.replace(/[\d.]{1,8}$/, "")) ?? [];
  if (!inline) return command.name.text.includes("/") ? { runs: "child", file: command.name, args: words } : undefined;
  const flags = parseArguments(words, list(`${inline} ${valued}`), true);
  if (flags.has(...list(inline))) return { runs: "other", text: flags.values(...list(inline))[0] };
  return { runs: "other", file: flags.operands[0] ?? STDIN };
}

/** These start a shell, which is given a line or else reads stdin. */
function startedShellCode(command: ShellCommand): Code | undefined {
  const flags = command.parse(list("-c --command -s --shell -g -G -u"));
  const [text] = flags.values("-c", "--command");
  if (text) return { runs: "child", text };
  const isScript = command.program === "script";
  // On macOS, and for `runuser -u`, a command follows as separate words.
  const { operands } = parseArguments(command.words, list(isScript ? "-B -E -I -O -T -m -o" : "-g -G -u"), true);
  const args = isScript ? operands.slice(1) : flags.has("-u") ? operands : [];
  if (args[0] && !args[0].text.startsWith("-")) return { runs: "child", text: toWord('"$@"'), args };
  return flags.has("-h", "-V", "--help", "--version") ? undefined : { runs: "child", file: STDIN };
}

/** Whether it is a shell that takes its commands from stdin. */
export function readsCommands({ program = "", args }: ShellCommand, code: Code | undefined): boolean {
  if (code && code.runs !== "other") return code.file !== undefined && isStdin(code.file);
  return OTHER_SHELLS.has(program) && args.every((arg) => /^--?(?:[il]|interactive|login|no-?\w[\w-]*)$/i.test(arg));
}

function shellCode({ words, args }: ShellCommand): Code | undefined {
  let letters = "";
  let at = 0;
  for (; /^[-+]/.test(args[at] ?? ""); at++) {
    const flag = args[at] as string;
    if (flag === "--" || flag === "-") {
      at++;
      break;
    }
    if (flag === "--version" || flag === "--help") return undefined;
    if (/^-\w/.test(flag)) letters += flag;
    if (/^[-+]\w*[oO]$|^--(?:rcfile|init-file)$/.test(flag)) at++;
  }
  const [first, ...rest] = words.slice(at);
  if (letters.includes("n")) return undefined;
  if (letters.includes("c")) return { runs: "child", text: first, args: rest.slice(1) };
  if (!first || letters.includes("s")) return { runs: "child", file: STDIN, args: words.slice(at) };
  return { runs: "child", file: first, args: rest };
}
