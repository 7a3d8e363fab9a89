import type { Payload } from "@kit/clients";
import { HOOK_DEFAULTS } from "../engine/hook.ts";
import { fileStore } from "../engine/file-store.ts";
import { inputHash } from "../log/questions.ts";

/** One of the kit processes that a client starts side by side for a permission request. */
interface Judge {
  name: string;
  request: string;
  began: number;
  /** Unset while its hooks run. */
  objects?: boolean;
}

/** How far apart the processes for one request may start. */
const START_MS = 5000;
const ANSWER_MS = HOOK_DEFAULTS.timeout * 1000;
const POLL_MS = 15;

export interface Hearing {
  /** Tells the other processes whether this one's hooks stand in the way of an approval. */
  answer(objects: boolean): void;
  /** Waits for the others, and says what stands in the way. The `expected` ones must take part. */
  objection(expected: readonly string[]): Promise<string | undefined>;
}

/**
 * Joins the processes that are judging a request. A reply cannot say "ask" here, so the client would take one scope's
 * approval even though another's guard is broken. Throws if the shared record cannot be written.
 */
export function joinHearing(event: Payload, name: string): Hearing {
  const store = fileStore("permission requests");
  const session = String(event.session_id);
  const own: Judge = {
    name,
    request: inputHash([event.agent_id, event.tool_name, event.tool_input]),
    began: Date.now(),
  };
  const isOwn = (judge: Judge): boolean => judge.name === name && judge.request === own.request;
  const judges = (): Judge[] => (store.get(session) ?? []) as Judge[];
  const write = (): void =>
    store.update(session, () => [
      ...judges().filter((judge) => !isOwn(judge) && judge.began > Date.now() - START_MS - 2 * ANSWER_MS),
      own,
    ]);

  // The same request may have come before. An answer belongs to whichever of the two it began nearer to.
  const since = Math.max(own.began - START_MS, ((judges().find(isOwn)?.began ?? 0) + own.began) / 2);
  write();
  return {
    answer(objects) {
      own.objects = objects;
      write();
    },
    async objection(expected) {
      for (;;) {
        const present = judges().filter(({ request, began }) => request === own.request && began >= since);
        if (present.some(({ objects }) => objects)) return "a hook of another scope failed or objected";
        const absent = expected.some((other) => !present.some((judge) => judge.name === other));
        if (!absent && present.every(({ objects }) => objects === false)) return undefined;
        if (Date.now() - own.began > (absent ? START_MS : ANSWER_MS))
          return "the hooks of another scope did not answer (kit doctor may say why)";
        await new Promise((resolve) => setTimeout(resolve, POLL_MS));
      }
    },
  };
}
