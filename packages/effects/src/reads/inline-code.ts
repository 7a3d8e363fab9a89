import { homeFolder } from "../resolve-path.ts";
import type { Code } from "../shell/code.ts";
import { isStdin } from "../shell/redirects.ts";
import type { ShellCommand, ShellWord } from "../shell/types.ts";
import { toWord } from "../shell/word.ts";
import { type Intake, orStdin, stdin } from "./intake.ts";

const MAX_LITERALS = 64;
/** Its only output is a size, the names in a parsed file, or the start of each line up to `=`. */
const PRINTS_KEYS =
  /^(?:(?!print\(|console\.)[^])*(?:print|console\.log)\((?:(?:Object\.keys|len)\([^,;\n]*|[^,;\n]*(?:\.keys\(\)|\.split\(["']=["'](?:, ?1)?\)\[0\])[^,;\n]*)\)[\s;]*$/;
/** The environment or one variable, as a whole value: `!!process.env.A` and `len(os.environ["A"])` show nothing. */
const VARIABLE =
  /(?:^|[,+{]|\b(?:log|dir|table|error|write|p?print|stringify|dumps|dict)\()\s*(?:process\.env|(?:os\.)?(?:environ(?:\.get)?|getenv)|dotenv_values\(\)|[\w.()'"]{1,40}\.parsed)(?:\.(\w+)|[[(]["'](\w+)["'][\])])?\s*(?:[,)}+]|$)/g;

/**
 * The files that a program in another language names in quotes. Its code is not followed: a file that it opens is taken
 * to be printed if the code prints at all, and the fate of any other is unknown.
 */
export function inlineCode(command: ShellCommand, { text, file }: Pick<Code, "text" | "file">): Intake[] {
  const code = (text ?? (file && isStdin(file) ? command.stdin() : undefined))?.text;
  if (!code) return [];
  if (code === "json.tool")
    return [{ files: orStdin(command.operands(["-m", "--indent"]).slice(0, 1)), goes: "stdout" }];
  const opened: ShellWord[] = [];
  const others: ShellWord[] = [];
  if (text && /\bstdin\b|readFileSync\(0/i.test(code)) opened.push(...stdin());
  for (const { 0: whole, 2: name = "", index } of [...code.matchAll(/(["'`])([^"'`\s]{1,256})\1/g)].slice(
    0,
    MAX_LITERALS,
  )) {
    const before = code.slice(Math.max(0, index - 80), index);
    const after = code.slice(index + whole.length, index + whole.length + 40);
    if (/^\s*,\s*(?:mode=)?["'][wax]/.test(after) || /(?:exists\w*|isfile|load_dotenv|write\w*)\(\s*$/i.test(before))
      continue;
    const opens =
      /\b(?:open|read\w*|file_get_contents|dotenv_values|file)\((?:[\w.]+\((?:[\w.()]+,)?)*\s*$/.test(before) ||
      /^\)\s*\.(?:read|open|text)/.test(after);
    (opens ? opened : others).push(toWord(name.replace(/^~(?=\/)/, () => homeFolder() ?? "~")));
  }
  if (showsVariables(code, command)) opened.push(...dotenvFiles(code, command));
  const prints =
    /\b(?:p?print\w*|puts|echo|say|console\.\w+|stdout|stderr|readfile|var_dump)\b/.test(code) ||
    command.hasFlag("-p", "--print");
  const sends = /\b(?:fetch|urlopen|requests\.\w+|httpx\.\w+|https?\.request)\(/.test(code);
  const intakes: Intake[] = [
    { files: opened, goes: sends ? "sent" : prints ? "stdout" : "unknown", keysOnly: PRINTS_KEYS.test(code) },
    { files: others, goes: "unknown", ifExists: true },
  ];
  // `perl -pe` and `ruby -ne` go through their files as sed does.
  const loops = /^(?:perl|ruby)$/.test(command.program ?? "") && command.hasFlag("-n", "-p") && !command.hasFlag("-i");
  const files = loops ? command.operands(["-e", "-E"]) : [];
  return loops && prints ? [...intakes, { files: orStdin(files), goes: "stdout" }] : intakes;
}

function showsVariables(code: string, command: ShellCommand): boolean {
  const start = command.hasFlag("-p", "--print") ? 0 : code.search(/\b(?:p?print\(|console\.|stdout\.)/);
  return (
    start >= 0 &&
    [...code.slice(start).matchAll(VARIABLE)].some(([, a, b]) => !/^(?:NODE_ENV|PORT|PATH|HOME)$/.test(a ?? b ?? ""))
  );
}

/** The files that a library or an option loads into the environment. */
function dotenvFiles(code: string, command: ShellCommand): ShellWord[] {
  const given = command.parse(["--env-file"]).values("--env-file");
  if (given.length > 0 || ![code, ...command.args, ...command.wrappers].some((text) => text.includes("dotenv")))
    return given;
  return [toWord(/(?:path:|load_dotenv\()\s*["']([^"']+)/.exec(code)?.[1] ?? ".env")];
}
