import { parseShell } from "@kit/effects";
import { addContext, defineApp, defineHook, deny } from "@kit/runtime";

const RULE = "Releases go through CI.";
const publishes = (command: string): boolean =>
  parseShell(command).some(
    ({ program = "", args }) => ["npm", "pnpm", "yarn"].includes(program) && args.includes("publish"),
  );

const app = defineApp({
  name: "release",
  clients: ["claude-code", "codex"],
  hooks: [
    defineHook({ on: "SessionStart", run: () => addContext(RULE) }),
    defineHook({
      name: "no-publish",
      on: "PreToolUse",
      tools: ["Bash"],
      run: (event) => (publishes(event.tool_input.command) ? deny(RULE) : undefined),
    }),
  ],
});
export default app;

app.main({
  meta: { name: "release", description: "Says whether the agent may run a command" },
  args: { command: { type: "positional", required: true } },
  run: ({ args }) => console.log(publishes(args.command) ? RULE : "Allowed."),
});
