import type { Rig } from "../common/rig/contract.ts";
import { toTurns, writeCall } from "../common/rig/script.ts";
import { assemble } from "./rig/events.ts";
import { runClaude } from "./rig/run-claude.ts";

export const rig: Rig = {
  event: assemble,
  writeCall,
  replay: {
    fields: { permission_mode: "default" },
    response({ tool_name: tool }, { status, response, text }) {
      if (status !== "ok") return undefined;
      // A subagent's transcript may keep only the text.
      return response ?? (tool === "Bash" ? { stdout: text, stderr: "", interrupted: false } : text);
    },
  },
  program: "claude",
  run: ({ script, bin, args = [], ...options }) =>
    runClaude({
      ...options,
      claudeBin: bin,
      args: ["--allowedTools", "Bash,Write", ...args],
      script: toTurns(script, options.cwd),
    }),
};
