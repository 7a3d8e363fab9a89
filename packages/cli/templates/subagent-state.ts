import { defineHook } from "@kit/runtime";

export default defineHook({
  description: "Keep the running subagents in .claude/state/active-subagents.json",
  on: ["SubagentStart", "SubagentStop"],
  accepts: {},
  async run(event, { projectDir }) {
    // Imported here, so that the commands which only look at this hook stay quick.
    const { markAgentStopped, saveAgentStartContext } = await import("@kit/transcripts/tracking");
    if (event.hook_event_name === "SubagentStart") await saveAgentStartContext({ ...event, cwd: projectDir });
    else await markAgentStopped(event.agent_id, projectDir);
  },
});
