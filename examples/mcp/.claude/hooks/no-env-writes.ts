import { basename } from "node:path";
import { defineHook, deny } from "@kit/runtime";

// After `kit gen-mcp-types`, the tool's name autocompletes and `tool_input` has its arguments, with no import.
export default defineHook({
  on: "PreToolUse",
  tools: ["mcp__filesystem__write_file", "mcp__filesystem__edit_file"],
  run(event) {
    if (basename(event.tool_input.path).startsWith(".env")) return deny("Environment files are edited by people.");
  },
});
