import type { Lane, Step } from "@kit/transcripts";
import type { CheckpointSummary, SessionSummary } from "../../answers.ts";
import { CLOCK } from "../../format.ts";
import type { JudgedStep, SessionData } from "./types.ts";

export const POLL_MS = 1500;

const KINDS = { prompt: "Prompt", message: "Reply", notice: "Notice", tool: "Call" };

/** Why a file has no diff. */
export const HIDDEN = {
  secret: "This file may hold a secret, so its content is not shown.",
  binary: "This file is binary.",
  large: "This file is too large to show.",
  "not kept": "Its content was not kept.",
};

export const DATE_TIME = new Intl.DateTimeFormat(undefined, {
  dateStyle: "medium",
  timeStyle: "short",
  hourCycle: "h23",
});

const DAY_AND_CLOCK = new Intl.DateTimeFormat(undefined, {
  month: "short",
  day: "numeric",
  hour: "2-digit",
  minute: "2-digit",
  hourCycle: "h23",
});

/** A format that tells apart the times between these two. */
export function clockFor(start: number, end: number): Intl.DateTimeFormat {
  const [from, to] = [new Date(start), new Date(end)];
  if (from.getFullYear() !== to.getFullYear()) return DATE_TIME;
  return from.toDateString() === to.toDateString() ? CLOCK : DAY_AND_CLOCK;
}

export function stepName({ tool, kind }: Step): string {
  return tool ?? KINDS[kind];
}

export function laneName({ agentId, description }: Partial<Lane> = {}): string {
  return agentId ? description || `Subagent ${agentId.slice(0, 7)}` : "Main agent";
}

/** How the address names a lane. */
export function laneId(lane: Pick<Lane, "agentId"> | undefined): string {
  return lane?.agentId ?? "main";
}

/** The first colour is the main agent's alone. */
export function laneColor(lane: number): string {
  return `var(--series-${lane === 0 ? 1 : 2 + ((lane - 1) % 5)})`;
}

export function wentWrong({ status }: Step): boolean {
  return status === "failed" || status === "denied";
}

/** The checkpoints of the turn that a step began. */
export function checkpointsAt(step: Step, { checkpoints, steps }: SessionData): CheckpointSummary[] {
  return checkpoints.filter((checkpoint) => steps[checkpoint.step] === step);
}

/** Stays the same as the session grows. A subagent may hold a copy of its parent's call, so it is named too. */
export function idOf({ lane, line, toolUseId, logId }: JudgedStep, { lanes }: SessionData): string {
  return `${laneId(lanes[lane])}.${toolUseId ?? (line || logId)}`;
}

/** The route of a session, or of a part of it. */
export function routeOf({ sessionId }: SessionSummary, part: string): string {
  return `sessions/${encodeURIComponent(sessionId)}/${part}`;
}
