import { attach, forward } from "@kit/bridge";
import { defineHook, deny } from "@kit/runtime";
import { McpServer } from "@modelcontextprotocol/sdk/server/mcp.js";

const guard = defineHook({ on: "PreToolUse", run: () => deny("From the server") });
const attached = await attach(new McpServer({ name: "mine", version: "1" }), [guard], { serverName: "mine" });
const event = { session_id: "1", hook_event_name: "PreToolUse", tool_name: "Bash", tool_input: { command: "ls" } };
console.log(JSON.stringify(await forward(event, { serverName: "mine" })));
attached.close();
