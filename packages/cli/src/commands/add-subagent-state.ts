import { saveAgentStartContext } from "@kit/transcripts/tracking";
import { type Command, command } from "../command-line/command.ts";
import { readSubagentEvent } from "../command-line/subagent-event.ts";

export default command({
  name: "add-subagent-state",
  description: "Record the SubagentStart event on stdin",
  args: {},
  async run() {
    await saveAgentStartContext(await readSubagentEvent("SubagentStart"));
  },
}) as Command;
