import {
  type Client,
  eventSpec,
  outcomeOf,
  type Payload,
  type TextField,
  type TextLimit,
  textOfReply,
  type Verdict,
} from "@kit/clients";
import type { Dispatch } from "./dispatch.ts";
import { fairShares, type SaveText } from "./fair-share.ts";
import type { HookRun } from "./invoke.ts";

/** The text to send to the client. Without `save`, what does not fit the client's limits is left out. */
export function replyText(client: Client, event: Payload, result: Dispatch, save?: SaveText): string {
  let verdict = signedVerdict(client, event, result);
  for (const limit of client.textLimits(event.hook_event_name)) verdict = fitted(verdict, limit, save);
  return textOfReply(client.encode(event, verdict));
}

const SIGNATURES: Record<string, string | undefined> = {
  deny: "Denied",
  block: "Blocked",
  ask: "Asked",
  defer: "Deferred",
  halt: "Halted",
};

/** kit's own messages about a hook, and texts that a server's hooks have signed already. */
const isSigned = (text: string): boolean =>
  text.includes(' the hook "') && /^(?:kit:|[A-Z][a-z]+ by) the hook "/.test(text);

/** The verdict with one text for each hook, and each objection under its hook's name: clients do not say who spoke. */
export function signedVerdict(client: Client, event: Payload, { runs, verdict }: Dispatch): Verdict {
  const sign = (text: string, run: HookRun): string => {
    const how = SIGNATURES[outcomeOf(run.verdict, eventSpec(client, event.hook_event_name))];
    return how && !isSigned(text) ? `${how} by the hook "${run.hook.name}": ${text}` : text;
  };
  const byHook = (field: TextField, finish?: typeof sign): string[] => {
    if (verdict[field].length === 0) return [];
    const speakers = new Map(runs.toReversed().flatMap((run) => run.verdict[field].map((text) => [text, run])));
    const groups = new Map<HookRun | undefined, string[]>();
    for (const text of verdict[field]) {
      const run = speakers.get(text);
      if (!groups.get(run)?.push(text)) groups.set(run, [text]);
    }
    return [...groups].map(([run, texts]) => (run && finish ? finish(texts.join("\n\n"), run) : texts.join("\n\n")));
  };
  return {
    ...verdict,
    reasons: byHook("reasons", sign),
    halts: byHook("halts", sign),
    contexts: byHook("contexts"),
    warnings: byHook("warnings"),
  };
}

function fitted(verdict: Verdict, limit: TextLimit, save: SaveText | undefined): Verdict {
  const texts = limit.fields.flatMap((field) => verdict[field]);
  // One long message can be left to the client to shorten. A long context cannot: the model would see too little of it.
  if (texts.length < (limit.fields.includes("contexts") ? 1 : 2)) return verdict;
  const shares = fairShares(texts, limit, save);
  const result = { ...verdict };
  for (const field of limit.fields) result[field] = shares.splice(0, verdict[field].length);
  return result;
}
