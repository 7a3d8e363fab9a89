import { cpSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { kitDir, type Project } from "./project.ts";

const manifest = JSON.parse(readFileSync(join(kitDir, "package.json"), "utf8"));

/** A version that is later than this kit's only if compared as numbers. */
export const LATER = manifest.version.replace(/\.\d+\..*/, ".1000.0") as string;

/** Copies this kit into a folder as another build, and gives the copy's program. */
export function copyKit(folder: string, { version = manifest.version as string, built = "" } = {}) {
  mkdirSync(folder, { recursive: true });
  for (const name of ["dist", "templates"]) cpSync(join(kitDir, name), join(folder, name), { recursive: true });
  writeFileSync(join(folder, "package.json"), JSON.stringify({ ...manifest, version }));
  if (built) writeFileSync(join(folder, "dist/build.json"), JSON.stringify({ built }));
  return join(folder, "dist/bin.js");
}

export function commitAll(project: Project) {
  project.git("add", "--all");
  project.git("commit", "--quiet", "--allow-empty", "--message", "Change");
}
