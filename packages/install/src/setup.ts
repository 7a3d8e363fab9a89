import { join } from "node:path";
import { userDir } from "@kit/shared";
import type { Scope } from "@kit/types/config";

/** One `.claude` folder that kit manages: a project's, with its project and local scopes, or the user's. */
export interface Setup {
  kind: "project" | "user";
  projectDir: string;
  dir: string;
  scopes: readonly Scope[];
}

export function setupOf(scope: Scope, projectDir: string): Setup {
  if (scope === "user") return { kind: "user", projectDir, dir: userDir(), scopes: ["user"] };
  return { kind: "project", projectDir, dir: join(projectDir, ".claude"), scopes: ["project", "local"] };
}
