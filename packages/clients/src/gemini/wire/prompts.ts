// What Gemini's events leave out about the prompt, read from its own files. No ordinary tool call gets here.
import { join } from "node:path";
import { attempt, fieldsOf, parseObject, readText, recordsOf } from "@kit/shared";
import { isStopFeedback } from "../../common/wire/reply-parts.ts";
import type { Payload } from "../../contract.ts";

/** The most that hooks and start-up may take between a prompt being typed and being recorded. */
const TYPED_WITHIN_MS = 30_000;

/** Gemini puts hooks' context in front of a headless prompt, and escapes every `<` in it. */
export function withoutContext(prompt: string): string {
  return prompt.replace(/^<hook_context>[^<]*<\/hook_context>\s*/, "");
}

/** The last text that was sent in the user's place and is `wanted`, and when. */
export function lastPrompt(
  transcript: unknown,
  wanted = (_text: string, _time: number): boolean => true,
): { text: string; time: number } | undefined {
  const lines = attempt(() => readText(String(transcript)))?.split("\n") ?? [];
  for (const line of lines.reverse()) {
    const { type, content, timestamp } = (line.includes('"type":"user"') && parseObject(line)) || {};
    const { text } = fieldsOf(Array.isArray(content) && content[0]);
    const time = Date.parse(String(timestamp));
    if (type === "user" && typeof text === "string" && wanted(text, time)) return { text, time };
  }
  return undefined;
}

/**
 * Whether this turn's prompt was typed in the terminal UI, which alone logs prompts in `logs.json`. A session can be
 * resumed headless, so it must be the first prompt since one was typed. A slash command may have made none.
 */
export function isInteractive({ session_id, transcript_path }: Payload): boolean {
  const log = attempt((): unknown => JSON.parse(readText(join(String(transcript_path), "../../logs.json")) ?? ""));
  const typed = recordsOf(log).findLast(({ sessionId }) => sessionId === session_id);
  if (!typed || String(typed.message).startsWith("/")) return false;
  const typedAt = Date.parse(String(typed.timestamp));
  const isPrompt = (text: string): boolean =>
    !isStopFeedback(text) && !/^(?:$|<session_context>)/.test(withoutContext(text));
  const last = lastPrompt(transcript_path, isPrompt);
  if (!last || !(last.time - typedAt < TYPED_WITHIN_MS)) return false;
  return !lastPrompt(transcript_path, (text, time) => time >= typedAt && time < last.time && isPrompt(text));
}
