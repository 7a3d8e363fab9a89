import { EventEmitter, on } from "node:events";

/** Delivers events to callbacks and iterators. */
export class EventHub<Source, Event> {
  readonly subscribers: Set<(source: Source, event: Event) => unknown> = new Set();
  readonly #iterators = new EventEmitter().setMaxListeners(0);
  #closed = false;

  emit(source: Source, event: Event): void {
    this.#iterators.emit("event", event);
    // A copy, so that a callback which subscribes again is not called for ever.
    for (const subscriber of Array.from(this.subscribers)) {
      // In an async function, one `catch` handles both a throw and a rejection.
      (async () => subscriber(source, event))().catch(() => {});
    }
  }

  /** Every event from this call on, kept until it is read. */
  iterate(): AsyncIterableIterator<Event> {
    const events = on(this.#iterators, "event", { close: ["close"] });
    if (this.#closed) this.close();
    return (async function* () {
      for await (const [event] of events) yield event as Event;
    })();
  }

  close(): void {
    this.#closed = true;
    this.subscribers.clear();
    this.#iterators.emit("close");
  }
}
