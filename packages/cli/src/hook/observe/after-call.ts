import { lstatSync } from "node:fs";
import { afterCall, amendCall } from "@kit/checkpoints/looks";
import { verdictOf } from "@kit/clients";
import { type Dispatch, merge, type Observed } from "@kit/runtime/engine";
import { attempt } from "@kit/shared";
import { type CallNote, callOf, noteEnd, noteOf } from "./call-notes.ts";
import { isEdit } from "./may-write.ts";
import { observedIn, type Sighting } from "./observed.ts";
import { faultNotice, type Observing, watchOf } from "./watch.ts";

/** How long a client may take from the end of a call to starting kit. */
const DELAY_MS = 1000;

/** Looks, and then runs the hooks with what really changed. */
export async function afterTheCall(observing: Observing): Promise<Dispatch> {
  const { event, judge, arrived } = observing;
  const note = noteOf(event);
  if (!note) return judge();
  const notices: string[] = [];
  const sightings: Sighting[] = [];
  try {
    const { duration_ms: ran } = event;
    const began = typeof ran === "number" ? arrived - ran - DELAY_MS : 0;
    for (const dir of note.dirs) {
      const watch = watchOf(observing, dir);
      const record = await afterCall(watch, callOf(observing, note.id), began);
      if (record && !record.unfinished) sightings.push({ watch, record });
    }
    noteEnd(event, note);
  } catch (error) {
    notices.push(...faultNotice(observing, error));
  }

  const observed = observedIn(sightings, note.existed);
  // An editing tool that fails has written nothing.
  const failedEdit = isEdit(event) && event.hook_event_name !== "PostToolUse";
  if (failedEdit) observed.isUnseen = () => false;
  const wereRewritten = watchFiles(observed);
  const judged = await judge(observed);
  try {
    if (judged.runs.length > 0 && wereRewritten())
      for (const { watch, record } of sightings) await amendCall(watch, record);
  } catch (error) {
    notices.push(...faultNotice(observing, error));
  }
  const lost = lostHooks(observing, note, observed);
  const own = verdictOf({ contexts: lost, warnings: [...lost, ...notices] });
  return { ...judged, verdict: merge([judged.verdict, own]) };
}

/** Gives a test of whether any of the changed files has been written again, as by a formatter. */
export function watchFiles({ changes }: Observed): () => boolean {
  const stamp = (): string =>
    changes.map(({ path }) => attempt(() => lstatSync(path, { throwIfNoEntry: false }))?.ctimeMs).join();
  const before = stamp();
  return () => stamp() !== before;
}

/** A hook that a script has taken out of the config cannot report that itself. */
function lostHooks({ source, watchers }: Observing, note: CallNote, { changes }: Observed): string[] {
  const config = changes.find(({ path }) => /\bkit(?:\.local)?\.json$/.test(path));
  const gone = note.watching[source.name]?.filter((name) => !watchers.some((hook) => hook.name === name)) ?? [];
  if (!config || gone.length === 0) return [];
  const cure = config.undo === "kept" ? " The user can take the turn back with: kit undo" : "";
  return [`kit: this call changed ${config.path}, and so switched off ${gone.join(", ")}.${cure}`];
}
