import { existsSync } from "node:fs";
import { beforeCall, dropCall, prepareInBackground, whenPrepared } from "@kit/checkpoints/looks";
import { fileChanges, shellCommands } from "@kit/effects";
import { checkoutDirOf } from "@kit/effects/checkout";
import type { Dispatch } from "@kit/runtime/engine";
import { attempt, isTimeout, slashed } from "@kit/shared";
import { callOf, noteCall, noteOf } from "./call-notes.ts";
import { isEdit, needsLook } from "./may-write.ts";
import { checkoutOf, faultNotice, type Observing, preparer, watchOf } from "./watch.ts";

const MAX_NAMES = 100;

/** Looks before a call that the hooks have not refused. */
export async function beforeTheCall(given: Observing): Promise<Dispatch> {
  const judged = await given.judge();
  const { decision, input, warnings } = judged.verdict;
  const observing = input ? { ...given, event: { ...given.event, tool_input: input } } : given;
  const { event } = observing;
  try {
    // A shell line that turns out to be a patch comes again as one, and only that is seen to end.
    if (typeof event.parent_tool_use_id === "string") await forget(observing, event.parent_tool_use_id);
    if (needsLook(observing)) await look(observing, decision === "ask");
  } catch (error) {
    warnings.push(...faultNotice(observing, error));
  }
  return judged;
}

async function look(observing: Observing, isAsked: boolean): Promise<void> {
  const { event, client, projectDir, watchers } = observing;
  const changes = attempt(() => fileChanges(event)) ?? [];
  const names = changes.flatMap(({ path, from }) => (from ? [path, from] : path));
  const commands = attempt(() => shellCommands(event)) ?? [];
  // A line may go into another worktree.
  const folders = new Set(commands.flatMap(({ cwd }) => (cwd && cwd !== slashed(String(event.cwd)) ? cwd : [])));
  const dirs = [...new Set([checkoutOf(observing), ...[...folders].map((cwd) => checkoutDirOf(cwd, projectDir))])];
  const watching = watchers.flatMap(({ name, watches }) => (watches && !isAsked ? name : []));
  const existed = names.slice(0, MAX_NAMES).filter((path) => existsSync(path));
  const { id } = noteCall(observing, { dirs, existed }, watching);
  const chmodded = commands.flatMap((command) =>
    command.program === "chmod" ? command.operands().flatMap((word) => command.resolve(word) ?? []) : [],
  );
  const file = client.results?.fileFor(event);
  const result = file && client.results ? { file, ...client.results.marksOf(id) } : undefined;
  const known = { names: [...names, ...chmodded], namesAll: isEdit(event), result };
  for (const dir of dirs) {
    await whenPrepared(watchOf(observing, dir), preparer(observing));
    const watch = watchOf(observing, dir);
    await beforeCall(watch, { ...callOf(observing, id), ...known }).catch((error: unknown) => {
      // With no call waiting for it, a look may take as long as it needs.
      if (isTimeout(error)) prepareInBackground(watch, preparer(observing));
      throw error;
    });
  }
}

async function forget(observing: Observing, tool_use_id: string): Promise<void> {
  const note = noteOf({ ...observing.event, tool_use_id });
  if (note) for (const dir of note.dirs) await dropCall(watchOf(observing, dir), callOf(observing, note.id));
}
