import type { Payload } from "@kit/clients";
import { HOOK_DEFAULTS } from "../engine/hook.ts";
import { fileStore } from "../engine/file-store.ts";
import { inputHash } from "../log/questions.ts";

/** What one kit process says of a permission request. A client starts a process for each scope. */
interface Vote {
  /** The process that cast it. */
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
const VOTES = "permission requests";

/** One process's view of the votes on a request. */
export interface Ballot {
  /** Tells the other processes whether this one's hooks stand in the way of an approval. */
  answer(objects: boolean): void;
  /** Waits for the others, and says what stands in the way. The `expected` ones must take part. */
  objection(expected: readonly string[]): Promise<string | undefined>;
}

/**
 * Joins the processes that are judging a request. A reply cannot say "ask" here, so the client would take one scope's
 * approval even though another's guard is broken. Throws if the shared record cannot be written.
 */
export function joinBallot(event: Payload, name: string): Ballot {
  const store = fileStore(VOTES);
  const session = String(event.session_id);
  const own: Vote = {
    name,
    request: requestOf(event),
    began: Date.now(),
  };
  const isOwn = (vote: Vote): boolean => vote.name === name && vote.request === own.request;
  const votes = (): Vote[] => (store.get(session) ?? []) as Vote[];
  const write = (): void =>
    store.update(session, () => [
      ...votes().filter((vote) => !isOwn(vote) && vote.began > Date.now() - START_MS - 2 * ANSWER_MS),
      own,
    ]);

  // The same request may have come before. Votes that began nearer to that time than to now were for that one.
  const since = Math.max(own.began - START_MS, ((votes().find(isOwn)?.began ?? 0) + own.began) / 2);
  write();
  return {
    answer(objects) {
      own.objects = objects;
      write();
    },
    async objection(others) {
      const expected = others.concat((store.get(`${session} voters`) ?? []) as string[]);
      for (;;) {
        const present = votes().filter(({ request, began }) => request === own.request && began >= since);
        if (present.some(({ objects }) => objects)) return "a hook of another scope failed or objected";
        const absent = expected.some((other) => !present.some((vote) => vote.name === other));
        if (!absent && present.every(({ objects }) => objects === false)) return undefined;
        if (Date.now() - own.began > (absent ? START_MS : ANSWER_MS))
          return "the hooks of another scope did not answer (kit doctor may say why)";
        await new Promise((resolve) => setTimeout(resolve, POLL_MS));
      }
    },
  };
}

/** Makes every approval of this session wait for a process that no config lists, such as a plugin's. */
export function expectVoter({ session_id }: Payload, name: string): void {
  fileStore(VOTES).update(`${String(session_id)} voters`, (names = []) => [...new Set([...(names as string[]), name])]);
}

/** Whether the hooks of the process of this name have just judged this request. */
export function hasVoted(event: Payload, name: string): boolean {
  const since = Date.now() - process.uptime() * 1000 - START_MS;
  const votes = (fileStore(VOTES).get(String(event.session_id)) ?? []) as Vote[];
  return votes.some(
    (vote) =>
      vote.name === name && vote.request === requestOf(event) && vote.began >= since && vote.objects !== undefined,
  );
}

function requestOf(event: Payload): string {
  return inputHash([event.agent_id, event.tool_name, event.tool_input]);
}
