import { defineHook, deny } from "@kit/runtime";

// git push with --force, -f or a +branch. --force-with-lease is let through.
const FORCE_PUSH = /\bgit\s[^;&|\n]*\bpush\b[^;&|\n]*\s(?:--force(?!-)|-[a-z]*f|\+\w)/;

export default defineHook({
  on: "PreToolUse",
  tools: ["Bash"],
  run(event) {
    if (FORCE_PUSH.test(event.tool_input.command)) {
      return deny("A force push can erase other people's commits. Use --force-with-lease.");
    }
  },
});
