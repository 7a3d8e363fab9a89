import { join } from "node:path";
import { type Change, fileChange, readExact, SETTINGS, SPARE_LAUNCHER } from "@kit/clients/settings";
import { excludeFile } from "@kit/shared";
import type { Setup } from "./setup.ts";

const BEGIN = "# kit: files for this checkout only";
const END = "# kit: end";

const PRIVATE = [
  "/kit.local.json",
  ...SETTINGS.flatMap(({ gitignore = [] }) => gitignore),
  "/hooks/*.local",
  "/hooks/*.local.ts",
  "/node_modules/",
  `/kit/${SPARE_LAUNCHER}.*`,
  "/kit.lock",
  "*.kit-backup",
  "*.tmp-[0-9]*",
];

/** With no project config, nothing of kit's is meant to be committed. */
const UNSHARED = [...PRIVATE, "/kit/", "/hooks/tsconfig.json"];

/**
 * Hides from git what belongs to this checkout. `shared` says whether the project has a config to commit. The patterns
 * go in git's own list too, since checking out an older branch removes the .gitignore but leaves the files.
 */
export function gitignoreChanges(setup: Setup, shared: boolean): Change[] {
  const path = join(setup.dir, ".gitignore");
  const before = readExact(path);
  const inFolder = blockChange(path, BEGIN, shared ? PRIVATE : [...UNSHARED, "/.gitignore"]);
  const exclude = excludeFile(setup.projectDir, ".claude");
  if (!exclude) return inFolder;

  // A local set-up must not change a .gitignore of the project's.
  const keepOut = !shared && before && !before.includes(BEGIN);
  const lines = (keepOut ? UNSHARED : PRIVATE).map(
    (line) => exclude.pattern + (line.startsWith("/") ? line : `/**/${line}`),
  );
  return [...blockChange(exclude.path, `${BEGIN}, in ${exclude.pattern}.`, lines), ...(keepOut ? [] : inFolder)];
}

function blockChange(path: string, begin: string, lines: readonly string[]): Change[] {
  const before = readExact(path) ?? "";
  const eol = before.includes("\r\n") ? "\r\n" : "\n";
  const block = [begin, ...lines, END].join(eol);
  const start = before.indexOf(begin);
  const end = before.indexOf(END, start);
  if (start >= 0 && end > start)
    return fileChange(path, before.slice(0, start) + block + before.slice(end + END.length));
  const added = (before === "" || before.endsWith("\n") ? "" : eol) + block + eol;
  // Appended in place: an interrupted atomic write would leave a temporary file that git does not ignore yet.
  return fileChange(path, before + added).map((change) => ({ ...change, appended: added }));
}
