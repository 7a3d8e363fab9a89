import { basename } from "node:path";
import { runHook } from "@kit/runtime";

const OWNERS = new Map([
  ["package-lock.json", "npm install"],
  ["pnpm-lock.yaml", "pnpm install"],
  ["yarn.lock", "yarn install"],
  ["bun.lock", "bun install"],
  ["deno.lock", "deno install"],
]);

await runHook({
  preToolUse(event) {
    if (event.tool_name !== "Edit" && event.tool_name !== "Write") return;
    const name = basename(event.tool_input.file_path);
    const command = OWNERS.get(name);
    if (command) return { decision: "block", reason: `${name} is generated. Run ${command} instead.` };
  },
});
