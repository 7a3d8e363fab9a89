import { basename, extname, relative } from "node:path";
import { KitError, readText } from "@kit/shared";

const JAVASCRIPT = /^\.[cm]?[jt]sx?$/i;
const INTERPRETERS: Record<string, string> = {
  ".py": "python3",
  ".sh": "sh",
  ".rb": "ruby",
  ".pl": "perl",
  ".php": "php",
};

/** Refuses a program that answers events by itself, and says how to make a command hook of it. */
export function refuseScript(path: string, projectDir: string): void {
  const extension = extname(path).toLowerCase();
  if (extension === ".json") return;
  const text = readText(path) ?? "";
  const shebang = /^#!\s*(?:\S*\/env\s+(?:-S\s+)?)?(.+)/.exec(text)?.[1]?.trim().split(/\s+/);
  const isHookFile = /\bexport\s+default\b|\bexports\b|\brunHook\b|["']@kit\//.test(text);
  // JavaScript that does not read stdin is probably a broken hook file, and loading it gives a better error.
  const readsStdin = /\bstdin\b|readFileSync\(0\b/.test(text);
  if (JAVASCRIPT.test(extension) ? isHookFile || !readsStdin : isHookFile && !INTERPRETERS[extension]) return;

  const interpreter = shebang ?? (JAVASCRIPT.test(extension) ? "node" : INTERPRETERS[extension]) ?? [];
  const inside = relative(projectDir, path);
  const command = [interpreter, inside.startsWith("../") ? path : `\${CLAUDE_PROJECT_DIR}/${inside}`].flat();
  const json = `${basename(path, extname(path))}.json`;
  throw new KitError(
    "usage",
    `${path} is not a hook file: kit loads TypeScript and JavaScript that export a hook. To run it as a command hook, save this as ${json}, with the events that it is for:
  ${JSON.stringify({ command, events: ["PreToolUse"] })}
Then run: kit install ${json}`,
  );
}
