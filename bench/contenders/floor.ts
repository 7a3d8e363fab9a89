import { copyFileSync } from "node:fs";
import { join } from "node:path";
import type { Installation } from "../harness/measure.ts";
import { createProject } from "../harness/project.ts";
import type { SuiteContext } from "../harness/suite.ts";

/** A bare Node script that denies `npm publish`. */
export function installFloor(context: SuiteContext): Installation {
  const project = createProject(context);
  copyFileSync(join(import.meta.dirname, "../floor.mjs"), join(project.dir, "floor.mjs"));
  return { project, commands: ["node floor.mjs"] };
}
