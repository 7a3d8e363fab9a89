import type { Rig } from "../common/rig/contract.ts";
import { toTurns } from "../common/rig/script.ts";
import { codexEvent } from "./rig/events.ts";
import { patchOf } from "./rig/patch.ts";
import { runCodex } from "./rig/run-codex.ts";

export const rig: Rig = {
  event: codexEvent as Rig["event"],
  writeCall: (path, content) => ({ tool: "apply_patch", input: { command: patchOf({ [path]: content }) } }),
  replay: {
    fields: { permission_mode: "default", turn_id: "", model: "" },
    // In code mode, hooks get the calls that a script makes and not the script.
    hiddenTools: ["exec"],
    response({ tool_name: tool }, { status, response, text, exitCode }) {
      const ran = status === "ok" || (status === "failed" && tool === "Bash" && exitCode !== undefined);
      if (!ran) return undefined;
      return tool.startsWith("mcp__") ? (response ?? { content: [{ type: "text", text }] }) : text;
    },
  },
  program: "codex",
  run: ({ script, bin, ...options }) =>
    runCodex({ ...options, codexBin: bin, script: toTurns(script, options.cwd, rig.writeCall) }),
};
