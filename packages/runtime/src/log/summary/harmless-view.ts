import { type Payload, verdictOf } from "@kit/clients";
import type { Dispatch } from "../../engine/dispatch.ts";
import { redact } from "../redact.ts";
import { Known } from "./known.ts";
import { scrubber } from "./scrub.ts";
import { summarize } from "./summarize.ts";
import { isIn } from "./vocabulary.ts";

/** What the log may keep of one event. */
export interface HarmlessView {
  summary?: string;
  /** The start of a text about the event, less the words that the summary left out and what looks like a credential. */
  redacted: (text: string | undefined, maxLength: number) => string | undefined;
}

/** Fields that the client fills in itself. Any other may hold what a person or a model wrote. */
const CLIENTS_OWN =
  " hook_event_name tool_name cwd transcript_path agent_transcript_path permission_mode model effort context_window agent_type ";

export function harmlessView(
  event: Payload,
  { runs, verdict }: Dispatch,
  match: string | undefined,
  projectDir: string,
): HarmlessView {
  const known = new Known(typeof event.cwd === "string" ? event.cwd : projectDir);
  const reason = verdict.reasons.join("\n").slice(0, 2000);
  const summary = summarize(event, match, reason, known);

  function makeScrub(): (text: string) => string {
    const rewrites = runs.flatMap((run) => (run.verdict.input ? [run.verdict.input] : []));
    const fields = Object.keys(event).filter((name) => !name.endsWith("_id") && !isIn(CLIENTS_OWN, name));
    const texts = textsIn([...fields.map((name) => event[name]), ...rewrites]).filter((text) => text !== summary);
    if (texts.length === 0) return (text) => text;
    // A hook that parses a command quotes its words as they would run.
    const command = event.tool_input?.command;
    if (typeof command === "string" && command !== summary) texts.push(command.replaceAll(/\\\r?\n|["'\\]/g, ""));
    const rewritten = rewrites.map((tool_input) => summarize({ ...event, tool_input }, match, reason, known));
    const kept = [summary, ...rewritten, known.cwd, projectDir, event.tool_name, ...runs.map(({ hook }) => hook.name)];
    return scrubber({ texts, dropped: known.dropped, kept: kept.join(" ") });
  }

  let scrub: ((text: string) => string) | undefined;
  // The merged reason is usually one hook's.
  const done = new Map<string, string>();
  return {
    summary: summary || undefined,
    redacted(text, maxLength) {
      if (!text) return undefined;
      const start = redact(text, maxLength);
      if (!done.has(start)) done.set(start, (scrub ??= makeScrub())(start));
      return done.get(start);
    },
  };
}

/** All strings and numbers in some values, and the keys of nested objects, which a model may have chosen. */
function textsIn(values: unknown[]): string[] {
  const texts: string[] = [];
  const own = values.length;
  // The list grows as it is read, so no depth of nesting overflows the stack.
  for (let index = 0; index < values.length; index++) {
    const value = values[index];
    if (typeof value === "string" || typeof value === "number") texts.push(String(value));
    if (typeof value !== "object" || value === null) continue;
    for (const [name, part] of Object.entries(value)) {
      values.push(part);
      if (index >= own && !Array.isArray(value)) texts.push(name);
    }
  }
  return texts;
}

/** Runs the summary code once before V8's code cache is saved, since that cache holds only code that has run. */
export function warmUpLog(): void {
  const command = `cd /a && git log -1 --all a 2>&1 | grep -rn "a b" 'c'; echo --a=b`;
  const event = { hook_event_name: "", cwd: "/", tool_input: { command } };
  harmlessView(event, { runs: [], verdict: verdictOf() }, undefined, "/").redacted("a log", 100);
}
