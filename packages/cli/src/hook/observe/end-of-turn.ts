import { amendCall, endTurn } from "@kit/checkpoints/looks";
import { verdictOf } from "@kit/clients";
import { type Dispatch, forClient, merge, needsLooks } from "@kit/runtime/engine";
import { watchFiles } from "./after-call.ts";
import { notesOf } from "./call-notes.ts";
import { observedIn, type Sighting } from "./observed.ts";
import { faultNotice, LEAST_WAIT_MS, type Observing, watchOf } from "./watch.ts";

/** Closes the calls that were never seen to end. Where those may have run, their hooks run now, before those of Stop. */
export async function atTurnsEnd(observing: Observing): Promise<Dispatch> {
  const { event, client, judge } = observing;
  const results: Dispatch[] = [];
  try {
    for (const dir of new Set(notesOf(event).flatMap(({ dirs }) => dirs))) {
      // An entry here may have no time set aside for looks.
      const watch = { ...watchOf(observing, dir), waitMs: LEAST_WAIT_MS };
      for (const record of await endTurn(watch, String(event.session_id)))
        if (client.omitsResults && event.hook_event_name === "Stop" && record.files.length > 0)
          results.push(await judgeLate(observing, { watch, record }));
    }
  } catch (error) {
    results.push({ runs: [], verdict: verdictOf({ warnings: faultNotice(observing, error) }) });
  }
  results.push(await judge());
  return { runs: results.flatMap(({ runs }) => runs), verdict: merge(results.map(({ verdict }) => verdict)) };
}

async function judgeLate({ event: stop, client, source, judge }: Observing, sighting: Sighting): Promise<Dispatch> {
  const { tool: tool_name = "", id } = sighting.record;
  // Its input is not kept, since that may hold secrets.
  const isMcp = tool_name.startsWith("mcp__");
  const [tool_input, tool_response] = isMcp ? [{}, { content: [], isError: true }] : [{ command: "" }, ""];
  const event = { ...stop, hook_event_name: "PostToolUse", tool_name, tool_use_id: id, tool_input, tool_response };
  const observed = observedIn([sighting]);
  const wereRewritten = watchFiles(observed);
  const { hooks } = await source.load(event, client);
  const { runs, verdict } = await judge(observed, {
    event,
    hooks: hooks.filter((hook) => needsLooks(forClient(hook, client))),
  });
  if (wereRewritten()) await amendCall(sighting.watch, sighting.record);
  // At Stop a halt would pass for the turn's usual end, so the person is told.
  return { runs, verdict: { ...verdict, warnings: [...verdict.warnings, ...verdict.halts], native: {} } };
}
