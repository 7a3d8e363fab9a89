import { refreshMcpTypes } from "@kit/mcp-codegen/sync";
import { defineHook, option } from "@kit/runtime";

export default defineHook({
  description: "Refresh stale MCP tool types in the background",
  on: "SessionStart",
  accepts: { output: option.string(), timeout: option.number() },
  async run(_event, { projectDir, options, log }) {
    try {
      if (await refreshMcpTypes({ projectPath: projectDir, outputDir: options.output, timeout: options.timeout }))
        log("Started a sync of MCP types");
    } catch (error) {
      // The client tells the user of a broken config itself.
      log(String(error));
    }
  },
});
