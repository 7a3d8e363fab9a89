import { resolve } from "node:path";
import { readText } from "../files.ts";

/** Marks a package that kit generated in the place of a link, which Windows may refuse. Its one line is the real folder. */
export const FORWARDS_TO = "forwards-to";

/** The folder that a forwarding package stands for, which may be gone. Any other folder stands for itself. */
export function forwarded(folder: string): string {
  return resolve(folder, readText(`${folder}/${FORWARDS_TO}`)?.slice(0, -1) ?? "");
}
