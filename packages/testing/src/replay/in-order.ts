import type { Payload } from "@kit/clients";
import { type Dispatch, dispatch, type DispatchOptions, forClient, type Hook, isThenable } from "@kit/runtime/engine";

export const MAX_BATCH = 256;

/**
 * Dispatches events in batches, while hooks still see them strictly in order. Batches are faster because calls that start
 * together share the thread that enforces their time limit. When a hook does not answer at once, the rest of its batch
 * is skipped, and is dispatched again in smaller batches.
 */
export async function dispatchInOrder<Item extends { event: Payload }>(
  items: readonly Item[],
  hooksNow: () => readonly Hook[],
  options: DispatchOptions,
  onResult: (item: Item, result: Dispatch) => void,
): Promise<void> {
  // Matching `files` is asynchronous, so within a batch one event could overtake another.
  const most = hooksNow().some((hook) => forClient(hook, options.client).files) ? 1 : MAX_BATCH;
  for (let next = 0, size = most; next < items.length;) {
    const hooks = hooksNow();
    const batch = items.slice(next, next + size);
    // The index of the last event in this batch that hooks may see.
    let last = Infinity;
    const gated = (hook: Hook, index: number): Hook => ({
      ...hook,
      run(event, context, notes) {
        if (index > last) return undefined;
        const before = last;
        // End the batch here if the hook throws or times out, since the next call may take as long.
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
