// @ts-check
import { basename } from "node:path";
import { detectRuntime, log, runHook } from "@kit/runtime";

const LOCKFILES = ["package-lock.json", "pnpm-lock.yaml", "yarn.lock", "bun.lock", "deno.lock"];

await runHook({
  preToolUse(event) {
    if (event.tool_name !== "Edit" && event.tool_name !== "Write") return;
    const name = basename(event.tool_input.file_path);
    log(`Checking ${name} on ${detectRuntime()}`);
    if (LOCKFILES.includes(name)) {
      return { decision: "block", reason: `${name} is generated. Run the package manager instead.` };
    }
  },
});
