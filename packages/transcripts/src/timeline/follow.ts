import type { SessionFiles, TextEvent, ToolEvent } from "@kit/clients/sessions";
import { Follower } from "../read/follower.ts";
import { slim } from "../slim.ts";
import { typedIn } from "./request.ts";
import { type StepAddress, type Timeline, timelineOf } from "./timeline.ts";

/**
 * Makes a `sessionTimeline` for a session that is still growing: each call reads only the lines that are new.
 * `shown` is given each whole prompt, and says what to list of it.
 *
 * @example
 * const timeline = followTimeline();
 * const { steps } = await timeline(await findSession(id));
 */
export function followTimeline(
  shown: (prompt: string) => string = String,
): (session: SessionFiles) => Promise<Timeline> {
  const follower = new Follower((event) =>
    event.kind === "prompt" ? { ...event, text: shown(typedIn(event.text)) } : slim(event),
  );
  return (session) => timelineOf(session, follower);
}

/** Makes a search for the steps whose whole event passes a test. Each call reads only the lines that are new. */
export function followSearch(
  matches: (event: TextEvent | ToolEvent) => boolean,
): (session: SessionFiles) => Promise<StepAddress[]> {
  const follower = new Follower((event) => (event.kind !== "agent-end" && matches(event) ? slim(event) : undefined));
  return async (session) => {
    const files = [];
    for (const { path } of [session, ...session.subagents]) files.push(await follower.read(path));
    return files
      .flat()
      .filter((decoded) => decoded.kind === "line")
      .flatMap(({ agentId, events }) =>
        events.map((event) => ({
          agentId,
          line: event.line,
          toolUseId: event.kind === "tool" ? event.tool_use_id : undefined,
        })),
      );
  };
}
