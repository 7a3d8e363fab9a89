import { getClient } from "@kit/clients";
import { REPLAY_KINDS, type ReplayedHook, type ReplayExample, type ReplayReport } from "@kit/testing";
import { columns, counted, oneLine } from "../terminal/layout.ts";
import { color, print, printError } from "../terminal/print.ts";

type Report = Omit<ReplayReport, "cases">;

const COUNTS = ["seen", ...REPLAY_KINDS.filter((kind) => kind !== "passed")] as const;
const REPLAYED = ["UserPromptSubmit", "PreToolUse", "PostToolUse"];
const PROBLEMS_SHOWN = 5;

export function printReplay({ sessions, events, prompts, toolCalls, hooks }: Report): void {
  const parts = `${counted(prompts, "prompt")} and ${counted(toolCalls, "tool call")}`;
  print(`Replayed ${counted(events, "event")} from ${counted(sessions, "session")}: ${parts}.\n`);
  const [heading = "", ...rows] = columns([
    ["hook", ...COUNTS, "median", "p95", "slowest"].map((name) => name.toUpperCase()),
    ...hooks.map((hook) => [
      oneLine(hook.name),
      ...COUNTS.map((name) => String(hook[name]).padStart(name.length)),
      ...[hook.ms.median, hook.ms.p95, hook.ms.max].map((ms) => (hook.seen > 0 ? `${ms.toFixed(2)} ms` : "-")),
    ]),
  ]);
  print([color.bold(heading), ...rows].join("\n"));

  for (const hook of hooks) {
    for (const note of hook.notes) print(`\n${color.yellow(oneLine(`${hook.name} ${explain(note, hook)}`))}`);
    if (hook.otherClients.length > 0) print(`\n${color.yellow(oneLine(passedOver(hook)))}`);
    for (const kind of REPLAY_KINDS) {
      const examples = hook.examples.filter((example) => example.kind === kind);
      const shown = examples.length < hook[kind] ? ` (${examples.length} shown)` : "";
      if (examples.length > 0) print(`\n${color.bold(`${oneLine(hook.name)} ${kind} ${hook[kind]}`)}${shown}`);
      for (const example of examples) printExample(example);
    }
  }
}

function printExample({ event, tool, summary, detail, session, time }: ReplayExample): void {
  print(`  ${oneLine(`${tool ?? "Prompt"}: ${summary}`)}`);
  if (detail) print(`    ${oneLine(detail)}`);
  const when = time ? `, ${new Date(time).toLocaleString("sv")}` : "";
  print(color.dim(`    ${oneLine(`${event} in session ${session}${when}`)}`));
}

function explain(note: ReplayedHook["notes"][number], { on }: ReplayedHook): string {
  if (note === "gave-up") return "kept timing out, so it was left out of the rest of the replay.";
  if (note === "approves-everything")
    return "approved every call that it saw, which skips your permission prompt. To have no opinion, return nothing.";
  return on.some((event) => REPLAYED.includes(event))
    ? "never matched. Check its tools, files and clients."
    : `never matched: it is for ${on.join(", ")}, and a replay has only ${REPLAYED.join(", ")}.`;
}

function passedOver({ name, otherClients }: ReplayedHook): string {
  const labels = otherClients.map((client) => getClient(client).label).join(" or ");
  return `${name} is not for ${labels}, so it saw none of those calls. To run it on them, add: --client ${otherClients.join(",")}`;
}

export function printProblems({ problems, problemCount }: Report): void {
  for (const { path, line, message } of problems.slice(0, PROBLEMS_SHOWN))
    printError(oneLine(`${path}${line ? `:${line}` : ""} is left out: ${message}`));
  if (problemCount > PROBLEMS_SHOWN) printError(`${counted(problemCount - PROBLEMS_SHOWN, "more problem")}.`);
}
