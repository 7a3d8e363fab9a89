import { markAgentStopped } from "@kit/transcripts/tracking";
import { type Command, command } from "../command-line/command.ts";
import { readSubagentEvent } from "../command-line/subagent-event.ts";

export default command({
  name: "clear-subagent-state",
  description: "Take the subagent of the SubagentStop event on stdin off the active list",
  args: {},
  async run() {
    const { agent_id, cwd } = await readSubagentEvent("SubagentStop");
    await markAgentStopped(agent_id, cwd);
  },
}) as Command;
