import { existsSync } from "node:fs";
import { KitError } from "@kit/shared";
import { Disk } from "../look/disk.ts";
import { look } from "../look/look.ts";
import { endLastCall, lookForCalls } from "../record/calls.ts";
import { saveCall, type StoredCall } from "../record/journal.ts";
import { checkpointId } from "../record/turns.ts";
import { type Held, withStore } from "../store/lock.ts";
import { keeperOf } from "../store/objects.ts";
import { headsOf, storeOf } from "../store/store.ts";
import { type Change, isSame } from "../store/version.ts";
import type { UndoOptions, UndoPlan, UndoResult } from "../types.ts";
import { describePlan, HOW_TO_KEEP, makePlan, type Plan } from "./plan.ts";
import { doSteps } from "./write.ts";

export interface ApplyOptions extends UndoOptions {
  /** The plan that was agreed to. If it no longer holds, nothing is changed. */
  agreed?: UndoPlan;
  onProgress?: (progress: { done: number; total: number }) => void;
}

/** What an undo would do. It changes nothing in the checkout. */
export function planUndo(options: UndoOptions): Promise<UndoPlan> {
  return withPlan(options, describePlan);
}

/** Takes a turn back. What it replaces is kept first, as a checkpoint of its own. */
export function applyUndo(options: ApplyOptions): Promise<UndoResult> {
  return withPlan(options, (held, plan) => {
    const { agreed, force, onProgress } = options;
    const described = describePlan(held, plan);
    const gist = ({ checkpoint, steps }: UndoPlan): string => JSON.stringify([checkpoint.id, steps]);
    if (agreed && gist(agreed) !== gist(described))
      throw new KitError("usage", "Files have changed since the plan was shown, so nothing was undone. Run it again.");
    if (plan.steps.length === 0 && !plan.resumes) return described;
    if (plan.headMoved && !force)
      throw new KitError("usage", `HEAD has moved since ${plan.turn.id} began. To undo it all the same, add --force.`);

    const record = recordOf(held, plan);
    saveCall(held, record);
    const failed = doSteps(held, plan.steps, (done) => onProgress?.({ done, total: plan.steps.length }));
    const notDone = new Set([...failed, ...plan.left].map(({ name }) => name));
    const changes = record.changes.filter(({ name }) => !notDone.has(name));
    // An undo that is finished only for some paths can still be finished for the rest.
    if (!plan.resumes || !options.paths?.length) saveCall(held, { ...record, changes, unfinished: undefined });
    // With no record, so that a call which is running is not blamed.
    look(held, { keep: held.state.kept });

    const steps = plan.steps.filter(({ name }) => !notDone.has(name));
    const result = describePlan(held, { ...plan, steps, left: [...plan.left, ...failed] });
    return changes.length > 0 ? { ...result, id: checkpointId(record) } : result;
  });
}

async function withPlan<T>(options: UndoOptions, use: (held: Held, plan: Plan) => T): Promise<T> {
  const store = storeOf(options.dir, { fromBelow: true });
  if (!existsSync(store.folder)) throw new KitError("usage", `${store.root} has no checkpoints. ${HOW_TO_KEEP}`);
  // Saved by itself, since planning may throw.
  await withStore(store, (held) => {
    if (!existsSync(held.root)) endLastCall(held);
    lookForCalls(held);
  });
  return withStore(store, (held) => use(held, makePlan(held, options)));
}

/** Keeps the content that the steps replace, and describes them as a call that has yet to end. */
function recordOf(held: Held, { turn, steps, resumes }: Plan): StoredCall {
  const keeper = keeperOf(held);
  const disk = new Disk(held.root, keeper);
  const changes = steps.map(({ name, current, wanted }): Change => {
    if (!isSame(disk.entry(name), current)) throw new KitError("usage", "Files are changing, so nothing was undone.");
    return { name, time: held.now, before: current && { mode: current.mode, hash: current.hash }, after: wanted };
  });
  keeper.flush();
  if (resumes) {
    const byName = new Map([...turn.calls[0].changes, ...changes].map((change) => [change.name, change]));
    return { ...turn.calls[0], changes: [...byName.values()] };
  }
  const [time, id] = [Date.now(), `${held.now}-${process.pid}`];
  return {
    session: "undo",
    id,
    turn: id,
    started: time,
    ended: time,
    kept: true,
    heads: headsOf(held.state),
    undoes: turn.id,
    unfinished: true,
    changes,
  };
}
