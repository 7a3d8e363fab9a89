import { refreshMcpTypes } from "@kit/mcp-codegen";
import { defineHook, type HookContext } from "@kit/runtime";

export default defineHook({
  description: "Refresh stale MCP tool types in the background",
  on: "SessionStart",
  async run(_event, { projectDir, options, log }: HookContext<{ output?: string; timeout?: number }>) {
    try {
      if (await refreshMcpTypes({ projectPath: projectDir, outputDir: options.output, timeout: options.timeout }))
        log("Started a sync of MCP types");
    } catch (error) {
      // The client tells the user of a broken config itself.
      log(String(error));
    }
  },
});
