import { list, parseArguments } from "./arguments.ts";
import { gitCommand } from "./git.ts";
import type { ShellCommand, ShellWord } from "./types.ts";
import { joinValues, toWord } from "./word.ts";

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

const SHELLS = new Set(list("sh bash zsh dash ksh ash mksh fish csh tcsh"));
const STDIN = toWord("-");

/** Each interpreter's flags whose value is code, then its other flags that take a value. */
const INTERPRETERS = new Map([
  ["python", ["-c -m", "-W -X"]],
  ["node", ["-e -p --eval --print", "-r --require --import"]],
  ["perl", ["-e -E", "-I -M"]],
  ["ruby", ["-e", "-I -r"]],
  ["php", ["-r -R", "-d"]],
  ["pwsh", ["-c", "-f"]],
]);

export const joinWords = (words: readonly ShellWord[]): ShellWord =>
  toWord(
    joinValues(
      words.map(({ parts }) => parts),
      " ",
    ),
  );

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
    case "script": {
      const [text] = command.parse(list("-c --command -s --shell -g -G -u")).values("-c", "--command");
      return text ? { runs: "child", text } : program === "su" ? { runs: "child", file: STDIN } : undefined;
    }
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
