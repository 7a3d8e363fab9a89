import type { Payload } from "@kit/clients";
import { type Dispatch, dispatch, type DispatchOptions, forClient, type Hook, isThenable } from "@kit/runtime/engine";

export const MAX_BATCH = 256;

/**
 * Dispatches events so that no hook can tell it from one at a time. A time limit costs a thread, and calls that start
 * together share one, so events go in batches for as long as every hook answers at once. When one does not, the rest of
 * its batch is held back before any hook has seen it, and batches start small again.
 */
export async function dispatchInOrder<Item extends { event: Payload }>(
  items: readonly Item[],
  hooksNow: () => readonly Hook[],
  options: DispatchOptions,
  onResult: (item: Item, result: Dispatch) => void,
): Promise<void> {
  // Matching files takes a varying number of ticks, in which one event would overtake another.
  const most = hooksNow().some((hook) => forClient(hook, options.client).files) ? 1 : MAX_BATCH;
  for (let next = 0, size = most; next < items.length;) {
    const hooks = hooksNow();
    const batch = items.slice(next, next + size);
    let last = Infinity;
    const gated = (hook: Hook, index: number): Hook => ({
      ...hook,
      run(event, context, notes) {
        if (index > last) return undefined;
        const before = last;
        // Left so if it throws or is stopped, since the next call may cost a whole timeout too.
        last = index;
        const answer = hook.run(event, context, notes);
        // Any answer may be a rewrite, after which the other hooks run again.
        if (answer == null || (hooks.length === 1 && !isThenable(answer))) last = before;
        return answer;
      },
    });
    const results = await Promise.all(
      batch.map(({ event }, index) =>
        dispatch(
          hooks.map((hook) => gated(hook, index)),
          event,
          options,
        ),
      ),
    );
    const done = Math.min(last + 1, batch.length);
    for (let index = 0; index < done; index++) onResult(batch[index]!, results[index]!);
    next += done;
    size = Math.min(last === Infinity ? size * 2 : done, most);
  }
}
