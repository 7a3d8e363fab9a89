import { attempt, inMainCheckout, isWindows } from "@kit/shared";
import type { SettingsFile } from "../../common/doctor/contract.ts";
import { type Finding, inFile, type Remark, warning } from "../../common/doctor/finding.ts";
import type { Handler } from "../../common/settings/contract.ts";
import { readJsonObject } from "../../common/settings/json-document.ts";
import { settings } from "../settings.ts";

/** Started in a subfolder, the client reads only local settings, which is why they repeat the project's entries. */
export function checkLocalCopy(projectDir: string, isFreshClone: boolean): Remark[] {
  // A worktree uses the main checkout's copy. On Windows no copy is read from a subfolder.
  if (isWindows || inMainCheckout(projectDir)) return [];
  const problem = isFreshClone
    ? "This checkout has no copy of kit's entries yet, so Claude Code started in a subfolder runs none of its hooks."
    : "This checkout's copy of kit's entries is not up to date, so a client started in a subfolder may miss hooks.";
  return [warning("out-of-step", problem, "Start a session in the project's own folder, or run: kit install")];
}

/** The hooks that the client misses when it is started in a subfolder. */
export function missedInSubfolders(files: readonly SettingsFile[], cwd: string): Finding[] {
  return isWindows ? missedOnWindows(files, cwd) : missedInWorktree(files);
}

/** On Windows the client reads local settings only in the folder where it starts. */
function missedOnWindows(files: readonly SettingsFile[], cwd: string): Finding[] {
  const file = files.findLast(({ scope, handlers }) => scope !== "user" && handlers.some(({ ours }) => ours));
  if (!file || file.projectDir === cwd) return [];
  const problem = "On Windows, Claude Code started in a subfolder runs none of the project's hooks.";
  const cure = `Start it in ${file.projectDir}. Guards that are installed with --scope user hold in any folder.`;
  return inFile(file.path, warning("out-of-step", problem, cure));
}

/** In a worktree, the client reads the main checkout's local settings and none of the worktree's. */
function missedInWorktree(files: readonly SettingsFile[]): Finding[] {
  return files.flatMap(({ scope, projectDir, handlers }) => {
    const main = scope === "project" ? inMainCheckout(projectDir) : undefined;
    if (main === undefined) return [];
    const path = settings.path("local", main);
    // A file that cannot be read gives the client no entries either.
    const inMain = settings.handlersIn(attempt(() => readJsonObject(path))).filter(({ ours }) => ours);
    if (handlers.every((wanted) => !wanted.ours || inMain.some((one) => covers(one, wanted)))) return [];
    const problem =
      "Started in a subfolder of this worktree, Claude Code reads only this file of the main checkout's, which lacks entries that the worktree's hooks need.";
    const cure = `Start it in ${projectDir}. Once the main checkout has these hooks, run there: kit install`;
    return inFile(path, warning("out-of-step", problem, cure));
  });
}

function covers({ event, matcher }: Handler, wanted: Handler): boolean {
  const namesIn = (text: unknown): string[] => (typeof text === "string" ? text : "*").split("|");
  const isCovered = (name: string): boolean => matcher === undefined || namesIn(matcher).includes(name);
  return event === wanted.event && namesIn(wanted.matcher).every(isCovered);
}
