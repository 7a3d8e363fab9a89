import { relative } from "node:path";
import type { Loaded } from "@kit/host";
import { whyOlder } from "@kit/host/versions";
import { messageOf } from "@kit/shared";
import { sync, type SyncOptions } from "./sync.ts";

/** {@link sync} for a kit that is answering an event. It never rejects, and gives what to tell the person. */
export async function resync(
  options: SyncOptions & Required<Pick<SyncOptions, "cwd" | "kitDir">>,
  edited: readonly Loaded[],
): Promise<string[]> {
  const names = edited.map(({ installed }) => `"${installed.item.name}"`).join(", ");
  const cause = names && ` after an edit to ${names}`;
  try {
    const { changes, notes, problems } = await sync(options);
    const isUsers = options.scope === "user";
    const older = isUsers ? undefined : whyOlder(options.cwd, options.kitDir);
    const files = changes.flatMap(({ internal, path }) =>
      internal ? [] : isUsers ? path : relative(options.cwd, path),
    );
    const faults = [...problems, ...(older ? [older] : [])].map((problem) => `kit: ${problem}`);
    if (files.length === 0) return faults;
    return [...faults, `kit: re-synced ${files.join(", ")}${cause}.`, ...notes.filter((note) => note !== older)];
  } catch (error) {
    return [`kit: could not re-sync the settings${cause}, so some hooks may not be called. ${messageOf(error)}`];
  }
}
