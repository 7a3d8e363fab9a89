import { defineCommand } from "citty";
import { expectTypeOf, test } from "vitest";
import { block, defineApp, defineHook, deny } from "../src/index.ts";

test("each hook of an app keeps its own types", () => {
  const app = defineApp({
    name: "a",
    hooks: [
      defineHook({
        on: "PreToolUse",
        tools: ["Bash"],
        run(event, context) {
          expectTypeOf(event.tool_input.command).toEqualTypeOf<string>();
          expectTypeOf(context.options).toEqualTypeOf<Record<string, unknown>>();
          return deny("no");
        },
      }),
      defineHook({ on: "Stop", run: (event) => (event.stop_hook_active ? undefined : block("more")) }),
      // @ts-expect-error -- a session's start cannot be denied
      defineHook({ on: "SessionStart", run: () => deny("no") }),
    ],
  });
  const cli = defineCommand({ args: { name: { type: "positional" } }, run: ({ args }) => args.name });
  app.main(cli);
  app.main(async () => ({ default: cli }));
});
