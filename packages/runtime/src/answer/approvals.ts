import type { Client, Payload } from "@kit/clients";
import { messageOf } from "@kit/shared";
import type { Dispatch } from "../engine/dispatch.ts";
import { joinHearing } from "./permission-request.ts";
import { noteQuestion, questionBehind } from "../log/questions.ts";

/** One of the kit processes that a client starts for an event. */
export interface Answerer {
  name: string;
  /** The others that have hooks for this event, as far as they are known. */
  others?: () => string[];
}

/**
 * Runs `judge` so that no approval answers another hook's question or a broken guard's hold, though that came at an
 * earlier event or in another process.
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
    if (event.hook_event_name === "PreToolUse" && client.events.PreToolUse?.asks)
      noteQuestion(event, result, client, name);
  } catch {
    // The question is still asked, and whoever cannot use the record approves nothing.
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
    const hearing = joinHearing(event, name);
    const { decision } = (await (judging = judge())).verdict;
    hearing.answer(decision !== undefined && decision !== "allow");
    question = questionBehind(event);
    if (decision === "allow") obstacle = question ?? (await hearing.objection(others?.() ?? []));
  } catch (error) {
    obstacle = `kit cannot tell whether another hook asked: ${messageOf(error)}`;
  }

  const { runs, verdict } = await (judging ?? judge());
  if (verdict.decision !== "allow" || !obstacle) return { runs, verdict };
  const approver = runs.find((run) => run.verdict.decision === "allow")?.hook.name;
  const notice = `kit: the hook "${approver}" would approve this call, but ${obstacle}.`;
  // The prompt for a question gives its cause already.
  const warnings = question ? verdict.warnings : [...verdict.warnings, notice];
  return { runs, verdict: { ...verdict, decision: "ask", reasons: [notice], input: undefined, warnings } };
}
