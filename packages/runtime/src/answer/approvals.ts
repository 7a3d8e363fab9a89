import type { Client, Payload } from "@kit/clients";
import { messageOf } from "@kit/shared";
import type { Dispatch } from "../engine/dispatch.ts";
import { joinBallot } from "./permission-request.ts";
import { noteQuestion, questionBehind } from "../log/questions.ts";

/** One of the kit processes that a client starts for an event. */
export interface Answerer {
  name: string;
  /** The others that have hooks for this event, as far as they are known. */
  others?: () => string[];
}

/**
 * Runs `judge` so that no hook's approval skips a prompt that another hook asked for, or that stands in for a broken
 * guard. That other hook may have run at an earlier event, or in another process.
 */
export async function keepingQuestions(
  event: Payload,
  client: Client,
  { name, others }: Answerer,
  judge: () => Promise<Dispatch>,
): Promise<Dispatch> {
  if (event.hook_event_name === "PermissionRequest") return judgeRequest(event, { name, others }, judge);
  const result = await judge();
  try {
    const { asks, asksAtOnce } = client.events.PreToolUse ?? {};
    if (event.hook_event_name === "PreToolUse" && asks && !asksAtOnce) noteQuestion(event, result, client, name);
  } catch {
    // The user is still asked. A later process that cannot read or write the record approves nothing.
  }
  return result;
}

async function judgeRequest(
  event: Payload,
  { name, others }: Answerer,
  judge: () => Promise<Dispatch>,
): Promise<Dispatch> {
  let judging: Promise<Dispatch> | undefined;
  let question: string | undefined;
  let obstacle: string | undefined;
  try {
    const ballot = joinBallot(event, name);
    const { decision } = (await (judging = judge())).verdict;
    ballot.answer(decision !== undefined && decision !== "allow");
    question = questionBehind(event);
    if (decision === "allow") obstacle = question ?? (await ballot.objection(others?.() ?? []));
  } catch (error) {
    obstacle = `kit cannot tell whether another hook asked: ${messageOf(error)}`;
  }

  const result = await (judging ?? judge());
  const { runs, verdict } = result;
  if (verdict.decision !== "allow" || !obstacle) return result;
  const approver = runs.find((run) => run.verdict.decision === "allow")?.hook.name;
  const notice = `kit: the hook "${approver}" would approve this call, but ${obstacle}.`;
  // If a hook asked, the client's prompt shows its reason already.
  const warnings = question ? verdict.warnings : [...verdict.warnings, notice];
  return { runs, verdict: { ...verdict, decision: "ask", reasons: [notice], input: undefined, warnings } };
}
