import { defineHook, option } from "@kit/runtime";
import { expectTypeOf, test } from "vitest";

test("accepts types the options", () => {
  defineHook({
    on: "Stop",
    accepts: { branches: option.strings(["main"]), limit: option.number(), site: (given) => new URL(String(given)) },
    run(_event, { options }) {
      expectTypeOf(options).toEqualTypeOf<{ branches: readonly string[]; limit: number | undefined; site: URL }>();
    },
  });
});
