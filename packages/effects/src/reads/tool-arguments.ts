// What a tool that kit does not know reads, as far as its name and the names of its arguments tell.
import { toolPath } from "../edits/tools.ts";
import { realDisk } from "../file-change.ts";
import type { FileRead } from "../file-read.ts";
import { parseShell } from "../shell/parse-shell.ts";
import { MAX_PATH } from "../shell/word.ts";
import { contentAt } from "./contents.ts";
import { shellReads } from "./shell-reads.ts";

/** Tools that take in no file's content. One that edits is not among them, since it answers with a diff. */
const BLIND =
  /(?:^|_)(?:write|delete|remove|list|info|stat|exists|tree|move|rename|search_files|find_files?|create_(?:\w+_)?(?:directory|file))(?:_|$)/;
const SENDS = /upload|attach|send|post|share/;
const PATHS = /path|file|attachment|source|src|ur[il]/;
/** Arguments that are prose or patterns, or name a file that is written, left out or only used. */
const OTHERS =
  /content|text|body|title|message|query|pattern|exclude|ignore|dest|output|save|env_?file|key|identity|config/;
const MAX_DEPTH = 8;

const snakeCase = (name: string) => name.replaceAll(/(?<=[a-z])(?=[A-Z])|-/g, "_").toLowerCase();

export function argumentReads(tool: string, input: object, cwd: string): FileRead[] {
  const name = snakeCase(tool);
  if (BLIND.test(name)) return [];
  const fate = SENDS.test(name) ? "sent" : /(?:^|_)git_add$/.test(name) ? "staged" : "printed";
  return textsIn(input, "", 0).flatMap(([key, text]): FileRead[] => {
    if (key === "command" || key === "cmd") return shellReads(parseShell(text, { cwd }));
    const given = OTHERS.test(key) || text.length > MAX_PATH ? undefined : localPath(text);
    if (!given) return [];
    const path = toolPath(given, cwd);
    const there = realDisk(path);
    // A server may resolve a path from a folder of its own, so a file need not be here.
    return there === "file" || (!there && PATHS.test(key)) ? [{ ...contentAt(path), fate }] : [];
  });
}

/** Each string, with the name of the nearest field that holds it. */
function textsIn(value: unknown, key: string, depth: number): [string, string][] {
  if (typeof value === "string") return [[key, value]];
  if (typeof value !== "object" || value === null || depth > MAX_DEPTH) return [];
  return Object.entries(value).flatMap(([name, inner]) =>
    textsIn(inner, Array.isArray(value) ? key : snakeCase(name), depth + 1),
  );
}

function localPath(text: string): string | undefined {
  if (!/^file:/i.test(text)) return /\n|\0|:\/\//.test(text) ? undefined : text;
  try {
    return process.getBuiltinModule("node:url").fileURLToPath(text);
  } catch {
    // Another host's file.
    return undefined;
  }
}
