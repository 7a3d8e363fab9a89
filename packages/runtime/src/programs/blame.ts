// Tells a failure that was there before from one that a change caused. Whatever is in doubt counts as caused.
import { readFileSync, realpathSync } from "node:fs";
import { basename, dirname, extname, join, resolve, sep } from "node:path";
import { isFile } from "@kit/shared";

const SCRIPTS = [".ts", ".tsx", ".mts", ".cts", ".js", ".jsx", ".mjs", ".cjs", ".vue", ".svelte"];
const ENDING = /\.(?:[cm]?[jt]sx?|vue|svelte|py|rb|sh|go|rs|java|kt|cs|php|s?css|md)\b/g;
const PASSED = /^\s*(?:[✓✔√↓]|(?:ok|PASS)\s)|\bPASSED\b/;
const TEST = /(?:^|[\W_])(?:tests?|spec)[\W_]/i;
/** These bear on files that do not import them. */
const SETTINGS = /config|setup|conftest|lock|^package\.json$|^\.|\.(?:toml|ini|snap)$|\.d\.ts$/i;
const IMPORT = /\b(?:from|import|require|mock)\s*\(?\s*(["'`])(.+?)\1|\b(?:import|require)\s*\(/g;
/** With these, code can use a file without importing it. */
const REACHES_OUT = /^(?:node:)?(?:fs|child_process|worker_threads|https?|module)\b|execa|playwright|puppeteer|cypress/;
const MAX_FILES = 2000;

/**
 * Whether a failed check's output names source files, and none of them is among the `changed` ones or uses one.
 *
 * @example
 * if (code !== 0) return isUnrelatedFailure(stdout, cwd, changed) ? warn(stdout) : block(stdout);
 */
export function isUnrelatedFailure(output: string, cwd: string, changed: readonly string[]): boolean {
  if (changed.some((file) => SETTINGS.test(basename(file)))) return false;
  const named = filesNamed(output, cwd);
  if (!named?.length) return false;

  const files = new Set(named);
  for (const file of files) {
    if (changed.includes(file) || files.size > MAX_FILES) return false;
    const text = readFileSync(file, "utf8");
    if (!SCRIPTS.includes(extname(file))) {
      if (changed.some((other) => mayUse(file, text, other))) return false;
      continue;
    }
    if (/\bfetch\(|import\.meta\.glob/.test(text)) return false;
    for (const [, , specifier] of text.matchAll(IMPORT)) {
      const imported = specifier && importedBy(file, specifier);
      if (!imported) return false;
      for (const one of imported) files.add(one);
    }
  }
  return true;
}

/** The project's files in the lines that do not report a success. Unset if a test is named that cannot be found. */
function filesNamed(output: string, cwd: string): string[] | undefined {
  const plain = process.getBuiltinModule("node:util").stripVTControlCharacters(output);
  const named: string[] = [];
  for (const line of new Set(plain.split("\n"))) {
    if (PASSED.test(line) || line.includes("node_modules")) continue;
    for (const { index, 0: ending } of line.matchAll(ENDING)) {
      const before = line.slice(Math.max(0, index - 300), index + ending.length);
      // A path may hold spaces and brackets, so each place where it could start is tried.
      const starts = [...before.matchAll(/^|file:\/\/|[\s("'`[:]/g)].map((at) => before.slice(at.index + at[0].length));
      const file = starts.flatMap((path) => [path, decoded(path)].map((one) => resolve(cwd, one))).find(isFile);
      if (file) named.push(realpathSync(file));
      else if (TEST.test(starts.at(-1) ?? "")) return undefined;
    }
  }
  return named;
}

/** The files to follow an import to. Unset if it may lead to a changed file in a way that cannot be followed. */
function importedBy(file: string, specifier: string): string[] | undefined {
  if (REACHES_OUT.test(specifier)) return undefined;
  if (specifier.startsWith(".")) {
    const path = resolve(dirname(file), specifier);
    const bases = [path.replace(/\.[cm]?jsx?$/, ""), join(path, "index")];
    const found = [path, ...bases.flatMap((base) => SCRIPTS.map((ending) => base + ending))].filter(isFile);
    return found.length > 0 ? found.map((one) => realpathSync(one)) : undefined;
  }
  const { createRequire, isBuiltin } = process.getBuiltinModule("node:module");
  if (isBuiltin(specifier)) return [];
  const name = specifier.split("/", specifier.startsWith("@") ? 2 : 1).join("/");
  const folders = createRequire(file).resolve.paths(name) ?? [];
  const manifest = folders.map((folder) => join(folder, name, "package.json")).find(isFile);
  // An alias such as "@/lib", or a workspace's package, may lead anywhere.
  return manifest && realpathSync(manifest).includes(`${sep}node_modules${sep}`) ? [] : undefined;
}

/** In a language whose imports are not followed, a test or a compiled file may use any other of its kind. */
function mayUse(file: string, text: string, other: string): boolean {
  if (text.includes(basename(other, extname(other)))) return true;
  if (TEST.test(basename(file))) return extname(other) !== ".md";
  return extname(file) === extname(other) && !/\.(?:py|rb|sh|s?css|md)$/.test(file);
}

function decoded(path: string): string {
  try {
    return decodeURI(path);
  } catch {
    return path;
  }
}
