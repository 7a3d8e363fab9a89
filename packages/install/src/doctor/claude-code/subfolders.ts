import { inMainCheckout } from "@kit/shared";
import { claudeCodeSettings } from "../../clients/claude-code/index.ts";
import { type Handler, handlersIn, readSettings } from "../../settings.ts";
import type { SettingsFile } from "../client-checks.ts";
import { type Finding, inFile, warning } from "../finding.ts";

/** Started in a subfolder of a worktree, the client reads the main checkout's local settings and none of the worktree's. */
export function missedInSubfolders(files: readonly SettingsFile[]): Finding[] {
  return files.flatMap(({ scope, projectDir, handlers }) => {
    const main = scope === "project" ? inMainCheckout(projectDir) : undefined;
    if (main === undefined) return [];
    const path = claudeCodeSettings.path("local", main);
    const there = kitsIn(path);
    if (handlers.every((wanted) => !wanted.ours || there.some((one) => covers(one, wanted)))) return [];
    const problem =
      "Started in a subfolder of this worktree, Claude Code reads only this file of the main checkout's, which lacks entries that the worktree's hooks need.";
    const cure = `Start it in ${projectDir}. Once the main checkout has these hooks, run there: kit install`;
    return inFile(path, [warning("out-of-step", problem, cure)]);
  });
}

function kitsIn(path: string): Handler[] {
  try {
    return handlersIn(readSettings(path).settings).filter(({ ours }) => ours);
  } catch {
    // The client gets no entries from it either.
    return [];
  }
}

function covers({ event, group: { matcher } }: Handler, wanted: Handler): boolean {
  const namesIn = (text: unknown): string[] => (typeof text === "string" ? text : "*").split("|");
  const isCovered = (name: string): boolean => matcher === undefined || namesIn(matcher).includes(name);
  return event === wanted.event && namesIn(wanted.group.matcher).every(isCovered);
}
