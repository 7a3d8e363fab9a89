import { existsSync, lstatSync, readFileSync, readlinkSync } from "node:fs";
import { codeOf, KitError } from "@kit/shared";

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
  | { action: "link"; target: string }
  | { action: "remove" }
);

/** The step that gives a file this text, if it does not have it already. `undefined` removes the file. */
export function fileChange(
  path: string,
  text: string | undefined,
  before: string | undefined = readExact(path),
): Change[] {
  if (text === before) return [];
  if (text === undefined) return [{ path, action: "remove" }];
  return [{ path, action: before === undefined ? "create" : "update", text }];
}

/** A file's text, such that writing it back gives the same bytes. */
export function readExact(path: string): string | undefined {
  if (!existsSync(path)) {
    if (!lstatSync(path, { throwIfNoEntry: false })) return undefined;
    // Writing would put a file in the link's place.
    const target = readlinkSync(path);
    throw new KitError(
      "settings",
      `${path} is a link to ${target}, which does not exist. Create it, or remove the link.`,
      { file: path },
    );
  }
  try {
    return new TextDecoder("utf-8", { fatal: true, ignoreBOM: true }).decode(readFileSync(path));
  } catch (cause) {
    if (cause instanceof TypeError)
      throw new KitError("settings", `${path} is not UTF-8 text. Save it as UTF-8.`, { file: path });
    if (codeOf(cause) === "EISDIR")
      throw new KitError("settings", `${path} is a folder, where a file belongs. Move it away.`, { file: path });
    throw cause;
  }
}

export function linkTarget(path: string): string | undefined {
  try {
    return readlinkSync(path);
  } catch {
    return undefined;
  }
}
