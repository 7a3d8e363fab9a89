import { existsSync, lstatSync, readFileSync, readlinkSync } from "node:fs";
import { attempt, codeOf, KitError } from "@kit/shared";

/** One step of a plan. */
export type Change = {
  path: string;
  /** Part of kit's own plumbing in `node_modules`, which no report needs to list. */
  internal?: boolean;
  /** What the user must do because of it. */
  note?: string;
  /** The end of `text`, if that is all that is new and it should be added in place. */
  appended?: string;
} & (
  | { action: "create" | "update"; text: string | Buffer; mode?: number }
  /** Puts a folder of these files in the place of whatever is there. */
  | { action: "replace"; files: Record<string, string> }
  | { action: "remove" }
);

/** The step that gives a file this text, unless it has it already, if only with git's CRLF. `undefined` removes the file. */
export function fileChange(
  path: string,
  text: string | undefined,
  before: string | undefined = readExact(path),
): Change[] {
  if (text === before || text?.replaceAll("\n", "\r\n") === before) return [];
  if (text === undefined) return [{ path, action: "remove" }];
  return [{ path, action: before === undefined ? "create" : "update", text }];
}

/** A file's text, such that writing it back gives the same bytes. */
export function readExact(path: string): string | undefined {
  const refusal = (why: string): KitError => new KitError("settings", `${path} ${why}`, { file: path });
  if (!existsSync(path)) {
    if (!lstatSync(path, { throwIfNoEntry: false })) return undefined;
    // Writing would put a file in the link's place.
    throw refusal(`is a link to ${readlinkSync(path)}, which does not exist. Create it, or remove the link.`);
  }
  try {
    return new TextDecoder("utf-8", { fatal: true, ignoreBOM: true }).decode(readFileSync(path));
  } catch (cause) {
    if (cause instanceof TypeError) throw refusal("is not UTF-8 text. Save it as UTF-8.");
    if (codeOf(cause) === "EISDIR") throw refusal("is a folder, where a file belongs. Move it away.");
    throw cause;
  }
}

export function linkTarget(path: string): string | undefined {
  return attempt(() => readlinkSync(path));
}
