import type { Payload } from "@kit/clients";
import { type Hook, type HookRun, redact } from "@kit/runtime/engine";
import { subjectOf } from "@kit/shared";
import type { ClientName } from "@kit/types/config";
import type { PastEvent } from "./events.ts";
import { REPLAY_KINDS, type ReplayedHook, type ReplayExample, type ReplayKind } from "./report.ts";

/** Which calls are kept as examples. */
export interface ExampleOptions {
  /** How many different ones for each hook and kind. Default: 3. */
  examples?: number;
  /** Default: all but `passed`, or all with `grep`. */
  kinds?: readonly ReplayKind[];
  /** Only those whose prompt, tool name or input holds this text. */
  grep?: string;
}

const DECISIONS = { deny: "denied", ask: "asked", defer: "asked", allow: "approved" } as const;
const MAX_TIMEOUTS = 3;
/** Times are counted in steps of 5%, so that they take no more room as calls add up. */
const STEP = Math.log(1.05);

/** Counts what one hook does. */
export class Tally {
  readonly #hook: Hook;
  readonly #options: ExampleOptions;
  readonly #counts = { denied: 0, asked: 0, rewrote: 0, approved: 0, remarked: 0, failed: 0, passed: 0 };
  readonly #examples = new Map(REPLAY_KINDS.map((kind) => [kind, new Map<string, ReplayExample>()]));
  readonly #times = new Map<number, number>();
  readonly #otherClients = new Set<ClientName>();
  #seen = 0;
  #approvable = 0;
  #timeouts = 0;
  #total = 0;
  #max = 0;

  constructor(hook: Hook, options: ExampleOptions) {
    this.#hook = hook;
    this.#options = options;
  }

  get gaveUp(): boolean {
    return this.#timeouts >= MAX_TIMEOUTS;
  }

  /** Records that the hook was passed over for an event of this client, which it is not for. */
  addOtherClient(client: ClientName): void {
    this.#otherClients.add(client);
  }

  /** Gives the example, if the call was kept as one. */
  add(run: HookRun, past: PastEvent, client: ClientName): ReplayExample | undefined {
    this.#seen++;
    if (past.event.hook_event_name === "PreToolUse") this.#approvable++;
    if (run.timedOut) this.#timeouts++;
    this.#total += run.ms;
    this.#max = Math.max(this.#max, run.ms);
    const step = Math.round(Math.log(Math.max(run.ms, 1e-3)) / STEP);
    this.#times.set(step, (this.#times.get(step) ?? 0) + 1);

    let kept: ReplayExample | undefined;
    for (const kind of kindsOf(run)) {
      this.#counts[kind]++;
      kept = this.#keep(kind, run, past, client) ?? kept;
    }
    return kept;
  }

  report(): ReplayedHook {
    const notes: ReplayedHook["notes"] = [];
    if (this.#seen === 0) notes.push("never-matched");
    if (this.#approvable > 0 && this.#counts.approved === this.#approvable) notes.push("approves-everything");
    if (this.gaveUp) notes.push("gave-up");
    const [median, p95] = [this.#quantile(0.5), this.#quantile(0.95)];
    return {
      name: this.#hook.name,
      on: [...this.#hook.on],
      seen: this.#seen,
      otherClients: [...this.#otherClients],
      ...this.#counts,
      ms: { median: rounded(median), p95: rounded(p95), max: rounded(this.#max), total: rounded(this.#total) },
      notes,
      examples: [...this.#examples.values()].flatMap((examples) => [...examples.values()]),
    };
  }

  #keep(kind: ReplayKind, run: HookRun, past: PastEvent, client: ClientName): ReplayExample | undefined {
    const { examples = 3, kinds, grep } = this.#options;
    const kept = this.#examples.get(kind)!;
    if (kept.size >= examples || !(kinds?.includes(kind) ?? (kind !== "passed" || grep))) return undefined;
    const { event, ...place } = past;
    if (grep && !holds([event.prompt, event.tool_name, event.tool_input], grep)) return undefined;
    const subject = summaryOf(event);
    const key = `${event.hook_event_name} ${event.tool_name} ${subject}`;
    if (kept.has(key)) return undefined;
    const example: ReplayExample = {
      kind,
      event: event.hook_event_name,
      tool: event.tool_name && redact(event.tool_name, 100),
      summary: redact(subject, 160),
      detail: redact(detailOf(kind, run), 300) || undefined,
      client,
      session: String(event.session_id),
      ...place,
    };
    kept.set(key, example);
    return example;
  }

  #quantile(share: number): number {
    let left = this.#seen * share;
    for (const [step, count] of [...this.#times].toSorted(([a], [b]) => a - b)) {
      left -= count;
      if (left <= 0) return Math.min(Math.exp(step * STEP), this.#max);
    }
    return 0;
  }
}

function kindsOf({ error, verdict }: HookRun): ReplayKind[] {
  if (error !== undefined) return ["failed"];
  const decision = verdict.halts.length > 0 ? "deny" : verdict.decision;
  const kinds: ReplayKind[] = decision ? [DECISIONS[decision]] : [];
  if (verdict.input) kinds.push("rewrote");
  if (kinds.length > 0) return kinds;
  return [verdict.contexts.length + verdict.warnings.length > 0 ? "remarked" : "passed"];
}

function summaryOf({ prompt, tool_input: input = {} }: Payload): string {
  const subject = prompt ?? subjectOf(input)?.text;
  return typeof subject === "string" ? subject.trim() : JSON.stringify(input);
}

function detailOf(kind: ReplayKind, { error, verdict }: HookRun): string {
  if (kind === "rewrote") return `to ${JSON.stringify(verdict.input)}`;
  if (kind === "approved") return "";
  const { halts, reasons, warnings, contexts } = verdict;
  return error ?? [...new Set([...halts, ...reasons, ...warnings, ...contexts])].join("\n");
}

function holds(value: unknown, text: string): boolean {
  if (typeof value === "string") return value.includes(text);
  return typeof value === "object" && value !== null && Object.values(value).some((part) => holds(part, text));
}

function rounded(ms: number): number {
  return Math.round(ms * 1000) / 1000;
}
