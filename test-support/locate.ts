import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { repoDir } from "./packages.ts";

/** Where `.ci/run` installs the programs that are not on npm. */
const toolsDir = join(repoDir, ".tools/bin");

/** A program of this machine's. */
export function locate(name: string) {
  return [toolsDir, ...(process.env.PATH ?? "").split(delimiter)]
    .map((folder) => join(folder, name))
    .find((path) => existsSync(path));
}
