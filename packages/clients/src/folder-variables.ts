import { isAbsolute, resolve } from "node:path";
import { CLIENTS } from "./lookup.ts";

/**
 * Gives the variables that name the clients' folders the meaning that they have to a client started in `startDir`, so
 * that kit, hooks and their programs read them alike from any folder: empty is unset, and relative is from there.
 */
export function settleClientFolders(startDir: string): void {
  for (const { folderVariable: name } of CLIENTS) {
    if (!name) continue;
    const value = process.env[name];
    if (value === "") delete process.env[name];
    else if (value && !isAbsolute(value)) process.env[name] = resolve(startDir, value);
  }
}
