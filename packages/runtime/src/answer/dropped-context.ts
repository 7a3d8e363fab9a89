// Some clients ignore context from before a tool call. kit keeps it, and sends it with the next result.
import { writeFileSync } from "node:fs";
import { type Client, CONTEXT_MARK, type Payload, type Verdict } from "@kit/clients";
import { kitHome } from "@kit/shared";
import { fileStore } from "../engine/file-store.ts";
import { isAfterCall } from "../engine/observed.ts";

/** Keeps the context of a verdict before a call, or adds what was kept to one after it. */
export function carryContext({ hook_event_name: name, session_id }: Payload, verdict: Verdict, client: Client): void {
  if (!client.events.PreToolUse?.dropsContext) return;
  const [store, key] = [fileStore("dropped context"), String(session_id)];
  try {
    // A denial carries its own.
    if (name === "PreToolUse" && verdict.contexts.length > 0 && verdict.decision !== "deny") {
      store.update(key, (kept = []) => [...new Set([...(kept as string[]), ...verdict.contexts])]);
      writeFileSync(kitHome(CONTEXT_MARK), "", { mode: 0o600 });
    } else if (isAfterCall(name) && store.get(key))
      store.update(key, (kept = []) => void verdict.contexts.unshift(...(kept as string[])));
  } catch {
    verdict.warnings.push(`kit: a hook's context was lost, because nothing can be written in ${kitHome("state")}.`);
  }
}
