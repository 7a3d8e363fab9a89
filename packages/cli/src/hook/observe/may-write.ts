import type { Payload } from "@kit/clients";
import { FILE_TOOLS, plainCommands, type PlainCommand } from "@kit/effects";
import { whySkipped } from "@kit/runtime/engine";
import { attempt } from "@kit/shared";
import type { Observing } from "./watch.ts";

/**
 * Tools that write nothing in the checkout, or whose subagents' calls are looked at one by one. Some wait for the
 * person, whose edits they would be blamed for.
 */
const NEVER_WRITES =
  /^(?:Agent|Task|Workflow|Skill|LSP|ToolSearch|TodoWrite|Task[A-Z]\w+|Web(?:Fetch|Search)|AskUserQuestion|(?:Enter|Exit)(?:PlanMode|Worktree)|(?:List|Read)Mcp\w+|SendMessage|view_image|update_plan|request_user_input|ask_user|report_intent|collaboration\w+|[a-z]+_agent)$/;

const PRINTERS = "[ cat cd cut df du echo grep head ls nl pwd stat tail test tr true wc which".split(" ");
const GIT_QUESTIONS = "blame diff log ls-files rev-parse show status".split(" ");

export function isEdit({ tool_name }: Payload): boolean {
  return FILE_TOOLS.some((tool) => tool === tool_name);
}

/** Whether to look before and after a call. An editing tool says what it changes, so that is only for keeping. */
export function needsLook({ event, client, watchers }: Observing): boolean {
  if (isEdit(event)) return watchers.some(({ watches }) => watches?.keep);
  if (!event.tool_name || NEVER_WRITES.test(event.tool_name)) return false;
  const failure = { ...event, hook_event_name: "PostToolUseFailure" };
  if (watchers.every((hook) => whySkipped(hook, client, failure))) return false;
  return !attempt(() => plainCommands(event)?.every(onlyPrints));
}

function onlyPrints({ program, args }: PlainCommand): boolean {
  if (program === "sed") return args[0] === "-n" && /^[\d,$]+p$/.test(args[1] ?? "") && !args.slice(2).some(isFlag);
  if (program === "rg") return !args.some((word) => /^--(?:pre|hostname)/.test(word));
  if (program !== "git") return PRINTERS.includes(program);
  return GIT_QUESTIONS.includes(args[0] ?? "") && !args.some((word) => /^--(?:ou|ext|textc)/.test(word));
}

const isFlag = (word: string): boolean => word.startsWith("-");
