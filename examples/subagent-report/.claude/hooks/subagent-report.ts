import { relative } from "node:path";
import { defineHook, warn } from "@kit/runtime";
import { getAgentEdits } from "@kit/transcripts";

export default defineHook({
  description: "Tell the user what each subagent changed",
  on: "SubagentStop",
  async run({ agent_transcript_path }, { projectDir }) {
    if (!agent_transcript_path) return;
    const edits = await getAgentEdits(agent_transcript_path, { cwd: projectDir });
    const lists = {
      created: edits.agentNewFiles,
      edited: edits.agentEditedFiles,
      deleted: edits.agentDeletedFiles,
      "also touched": edits.agentUnresolvedChanges.map(({ path }) => path),
    };
    const lines = Object.entries(lists)
      .filter(([, paths]) => paths.length > 0)
      .map(([verb, paths]) => `${verb}: ${paths.map((path) => relative(projectDir, path)).join(", ")}`);
    const [task] = edits.agentPrompt.split("\n");
    if (lines.length > 0) return warn([`${edits.subagentType}: ${task}`, ...lines].join("\n"));
  },
});
