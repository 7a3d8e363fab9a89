// `kit allow-once` finds a denied call in the run log and leaves a grant, which each process that judges the retry reads.
import { canAsk, type Client, eventSpec, type Payload } from "@kit/clients";
import { attempt } from "@kit/shared";
import type { Dispatch } from "../engine/dispatch.ts";
import { fileStore } from "../engine/file-store.ts";
import { merge } from "../engine/merge.ts";
import { inputHash } from "../log/questions.ts";
import { type HookRecord, recordOf, type RunRecord } from "../log/run-record.ts";

/** What a hook said against a call, in the log's words. */
export type Objection = Pick<HookRecord, "name" | "reason">;

interface Grant {
  given: number;
  objections: Objection[];
  /** The session of the call that took it, and that call's id once an event has told it. */
  session?: unknown;
  id?: unknown;
  /** Each event and process that has used it. */
  uses: string[];
}

export const GRANT_MINUTES = 5;
const GRANTS = "allowed once";

/** Tools whose `description` and `timeout` a model words anew at each try. */
const REWORDED = ["Bash", "PowerShell", "Monitor", "Agent", "Task"];

/** Lets the call with this hash past these objections, one time. */
export function grantOnce(call: string, objections: Objection[]): void {
  fileStore(GRANTS).set(call, { given: Date.now(), objections, uses: [] } satisfies Grant);
}

/** Whether a verdict stops a call with nobody asked. `asks` may be slow, so it is called only for a question. */
export function refuses(verdict: string | undefined, asks: () => boolean): boolean {
  return verdict === "deny" || ((verdict === "ask" || verdict === "defer") && !asks());
}

/** A result, with what the log needs to say of a refused call. */
export type Judged = Dispatch & Pick<RunRecord, "call" | "allowedOnce" | "unattended">;

/** Marks a call that hooks refuse with its hash, and takes their objections back if the user has allowed it. */
export function unlessAllowed(
  event: Payload,
  result: Dispatch,
  client: Client,
  projectDir: string,
  by: string,
): Judged {
  const { runs, verdict } = result;
  const spec = eventSpec(client, event.hook_event_name);
  let isAskable: boolean | undefined;
  const asks = (): boolean => (isAskable ??= canAsk(client, event));
  if (!event.tool_name || !refuses(verdict.decision, asks) || !spec.guard) return result;
  // A halt is more than a refusal, and what kit itself holds has no hook to overrule.
  const isHooks = (reason: string): boolean => runs.some((run) => run.verdict.reasons.includes(reason));
  if (verdict.halts.length > 0 || !verdict.reasons.every(isHooks)) return result;

  const call = callHash(event);
  const hasUnasked = runs.some(({ verdict: { decision } }) => decision !== "deny" && refuses(decision, asks));
  const unattended = (hasUnasked && spec.asks) || undefined;
  const refused = { ...result, call, unattended };
  if (!fileStore(GRANTS).get(call)) return refused;
  const { hooks } = recordOf(event, result, { client, projectDir, ms: 0 });
  const objections = hooks.filter((hook) => refuses(hook.verdict, asks));
  const allowedOnce = attempt(() => useGrant(call, event, objections, by));
  if (!allowedOnce) return refused;

  // A question is still put, and no approval is sent: the user has overruled the hooks, not the client's prompt.
  const stands = ({ decision }: Dispatch["verdict"]): boolean => decision !== "allow" && !refuses(decision, asks);
  const { decision, reasons } = merge(runs.map((run) => run.verdict).filter(stands));
  return { runs, verdict: { ...verdict, decision, reasons }, call, allowedOnce };
}

function callHash({ tool_name: tool = "", tool_input, cwd }: Payload): string {
  const input = REWORDED.includes(tool) ? { ...tool_input, description: 0, timeout: 0 } : { ...tool_input };
  const names = Object.keys(input).sort();
  return inputHash([tool, cwd, names, names.map((name) => input[name as keyof typeof input])]);
}

/** Takes the grant under its lock, so that of parallel calls only one gets it. Gives the time when it was given. */
function useGrant(call: string, event: Payload, objections: Objection[], by: string): number | undefined {
  const { session_id: session, tool_use_id: id } = event;
  const use = `${event.hook_event_name} ${by}`;
  let given: number | undefined;
  fileStore(GRANTS).update(call, (kept) => {
    const grant = kept as Grant;
    const isFresh = Math.abs(Date.now() - grant.given) < GRANT_MINUTES * 60_000;
    const wereSeen = objections.every(({ name, reason }) =>
      grant.objections.some((seen) => seen.name === name && seen.reason === reason),
    );
    // A permission request has no id, and on some clients no event has. Each process then gets one use at each event.
    const isSameCall = id && grant.id ? id === grant.id : !grant.uses.includes(use);
    const applies = isFresh && wereSeen && isSameCall && (grant.session ?? session) === session;
    given = applies ? grant.given : undefined;
    return applies ? { ...grant, session, id: grant.id ?? id, uses: [...grant.uses, use] } : grant;
  });
  return given;
}
