import { codeOf } from "../shell/code.ts";
import { isStdin } from "../shell/redirects.ts";
import type { ShellCommand } from "../shell/types.ts";
import { toWord } from "../shell/word.ts";
import type { Operation } from "./programs.ts";

/** A call whose first argument is a name in quotes or a variable: what stands before it, and the argument. */
const CALL = /\b(\w{1,20})\(\s*("[^"\n]{1,256}"|'[^'\n]{1,256}'|\w{1,40})\s*(?=[,)])/g;
const WRITE_MODE = /^,\s*(?:mode\s*=\s*)?["'](?:[wax]|r[bt]?\+)/;
const MAX_CALLS = 500;

/** The files that `python -c`, a heredoc and their kin plainly write or remove. The code is not followed. */
export function inlineOperations(command: ShellCommand): Operation[] {
  const code = codeText(command);
  if (!code) return [];
  return [...code.matchAll(CALL)].slice(0, MAX_CALLS).flatMap(({ 0: whole, 1: callee = "", 2: given = "", index }) => {
    const end = index + whole.length;
    const does = effectOf(callee, code.slice(Math.max(0, index - 3), index), code.slice(end, end + 40));
    const name = does && (/^["']/.test(given) ? given.slice(1, -1) : valueOf(given, code.slice(0, index)));
    return does && name ? [{ does, words: [toWord(name)] }] : [];
  });
}

function codeText(command: ShellCommand): string | undefined {
  const { program = "" } = command;
  if (program === "bun") return command.parse(["-e", "--eval"]).values("-e", "--eval")[0]?.text;
  if (!program.startsWith("python") && program !== "node" && program !== "ruby") return undefined;
  const { text, file } = codeOf(command) ?? {};
  return (text ?? (file && isStdin(file) ? command.stdin() : undefined))?.text;
}

function effectOf(callee: string, before: string, after: string): "write" | "delete" | undefined {
  if (/^(?:write|append)File(?:Sync)?$/.test(callee) || (callee === "open" && WRITE_MODE.test(after))) return "write";
  if (callee === "Path")
    return after.startsWith(").write") ? "write" : after.startsWith(").unlink") ? "delete" : undefined;
  return /^(?:unlink(?:Sync)?|rmSync)$/.test(callee) || (callee === "remove" && before === "os.")
    ? "delete"
    : undefined;
}

/** A variable's last value, if that is a name in quotes and nothing more. */
function valueOf(variable: string, code: string): string | undefined {
  const last = [...code.matchAll(new RegExp(`\\b${variable}\\s*(?:=(?!=)|in\\b)(?=([^;\\n]{0,260}))`, "g"))].at(-1);
  return /^\s*(["'])([^"']+)\1\s*$/.exec(last?.[1] ?? "")?.[2];
}
