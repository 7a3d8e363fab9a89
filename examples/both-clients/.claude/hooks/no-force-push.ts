import { gitCommand, shellCommands } from "@kit/effects";
import { defineHook, deny } from "@kit/runtime";

export default defineHook({
  on: "PreToolUse",
  tools: ["Bash"],
  run(event) {
    for (const git of shellCommands(event).map(gitCommand)) {
      if (git?.subcommand !== "push") continue;
      if (git.hasFlag("-f", "--force") || git.args.some((arg) => arg.startsWith("+"))) {
        return deny("A force push can erase other people's commits. Use --force-with-lease.");
      }
    }
  },
});
