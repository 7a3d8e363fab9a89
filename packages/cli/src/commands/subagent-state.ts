import { text } from "node:stream/consumers";
import { fieldsOf, findProjectDir, KitError, parseJson, textOf } from "@kit/shared";
import { type AgentStart, markAgentStopped, saveAgentStartContext } from "@kit/transcripts/tracking";
import { type Command, command } from "../command-line/command.ts";

export const addSubagentStateCommand: Command = command({
  name: "add-subagent-state",
  description: "Record the SubagentStart event on stdin",
  args: {},
  async run() {
    await saveAgentStartContext(await readSubagentEvent("SubagentStart"));
  },
});

export const clearSubagentStateCommand: Command = command({
  name: "clear-subagent-state",
  description: "Take the subagent of the SubagentStop event on stdin off the active list",
  args: {},
  async run() {
    const { agent_id, cwd } = await readSubagentEvent("SubagentStop");
    await markAgentStopped(agent_id, cwd);
  },
});

/** The subagent event on stdin, with its project in place of `cwd`. */
async function readSubagentEvent(name: "SubagentStart" | "SubagentStop"): Promise<AgentStart> {
  const input = process.stdin.isTTY ? "" : (await text(process.stdin)).trim();
  const event = fieldsOf(input && parseJson(input, "The event on stdin"));
  const field = (key: string): string => textOf(event[key]) ?? "";
  if (!field("agent_id"))
    throw new KitError("usage", `There is no agent_id on stdin. Pipe a ${name} event in, as JSON.`);
  return {
    agent_id: field("agent_id"),
    agent_type: field("agent_type"),
    session_id: field("session_id"),
    transcript_path: field("transcript_path"),
    cwd: findProjectDir(process.env.CLAUDE_PROJECT_DIR || field("cwd") || process.cwd()),
  };
}
