import { join } from "node:path";
import { userDir } from "@kit/shared";
import type { Scope } from "@kit/types/config";

/** The scopes that one process answers for: a project's and its local one together, or the user's alone. */
export interface Setup {
  kind: "project" | "user";
  projectDir: string;
  /** The `.claude` folder that holds its configs. */
  dir: string;
  scopes: readonly Scope[];
}

export function setupOf(scope: Scope, projectDir: string): Setup {
  if (scope === "user") return { kind: "user", projectDir, dir: userDir(), scopes: ["user"] };
  return { kind: "project", projectDir, dir: join(projectDir, ".claude"), scopes: ["project", "local"] };
}
