import type { Project } from "./project.ts";

/** Commits all that the project holds, and adds a worktree at each path. Gives their absolute paths. */
export function addWorktrees<const Paths extends string[]>(project: Project, ...paths: Paths) {
  project.git("add", "--all");
  project.git("commit", "--quiet", "--allow-empty", "--message", "Start");
  for (const path of paths) project.git("worktree", "add", "--quiet", "--detach", path);
  return paths.map((path) => project.path(path)) as { [Index in keyof Paths]: string };
}
