import type { HookRecord, LoggedCall } from "@kit/runtime/host";

const DECISIONS = ["deny", "block", "defer", "ask", "allow"];
const LIST = new Intl.ListFormat("en");

/** Says in words how the hooks' verdicts became the call's. */
export function explainMerge({ verdict, runs }: LoggedCall): string {
  const hooks = runs.flatMap((run) => run.hooks);
  const winners = hooks.filter((hook) => hook.verdict === verdict);
  const outranked = hooks.filter((hook) => hook.verdict !== verdict && DECISIONS.includes(hook.verdict));
  const rewriters = hooks.filter((hook) => hook.rewrote);
  const names = (some: HookRecord[]) => LIST.format(new Set(some.map(({ name }) => name)));

  if (verdict === "none" && winners.length === hooks.length)
    return hooks.length === 0 ? "No hook matched this event." : "No hook gave a verdict, so it was left to the client.";
  if (winners.length === 0) return `No hook said ${verdict} itself: kit changed the answer before sending it.`;
  return [
    `The verdict came from ${names(winners)}.`,
    winners.every((hook) => hook.error !== undefined) && "It stands in for a hook that failed.",
    outranked.length > 0 && `It outranks ${LIST.format(outranked.map((hook) => `${hook.verdict} from ${hook.name}`))}.`,
    rewriters.length > 0 && `The input was rewritten by ${names(rewriters)}.`,
  ]
    .filter(Boolean)
    .join(" ");
}
