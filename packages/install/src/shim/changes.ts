import { type Change, fileChange, readExact, type Settings, SHIM_MARK } from "@kit/clients/settings";
import { attempt, KitError, readText } from "@kit/shared";
import type { Setup } from "../setup.ts";
import { shimText } from "./text.ts";

/** The step that writes a client's shim, or removes it. Someone else's file in its place is never touched. */
export function shimChanges(settings: Settings, path: string, kind: Setup["kind"], isWanted: boolean): Change[] {
  const isOurs = attempt(() => readText(path))?.includes(SHIM_MARK);
  if (!isWanted) return isOurs ? fileChange(path, undefined) : [];
  const before = readExact(path);
  if (before?.trim() && !isOurs) {
    const problem = `${path} is not kit's, and kit needs that name for ${settings.client.label}, so nothing was changed.`;
    throw new KitError("settings", `${problem} Rename the file.`, { file: path });
  }
  const note = settings.trustNote?.(path, Object.keys(settings.client.events));
  return fileChange(path, shimText(settings, kind), before).map((change) => ({ ...change, note }));
}
