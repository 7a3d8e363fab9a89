import { resolve } from "node:path";
import type { StringArgDef } from "citty";

export const project: StringArgDef & { type: "string" } = {
  type: "string",
  valueHint: "folder",
  description: "The project, which may have been deleted. Default: the working folder",
};

/** The folder that was named, or the working folder, even if that has been deleted. */
export function workingFolder(named = "."): string {
  try {
    return resolve(named);
  } catch (error) {
    if (!process.env.PWD) throw error;
    return resolve(process.env.PWD, named);
  }
}
