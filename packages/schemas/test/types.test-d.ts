import type { BashInput, HookInput, StopHookInput, StopHookOutput } from "@kit/types";
import { assertType, expectTypeOf, test } from "vitest";
import { z } from "zod";
import { exact } from "../src/exact.ts";
import { isPreToolUseInput, parseHookInput, validateHookInput, validateHookOutput } from "../src/index.ts";

declare const value: unknown;

test("results carry kit's types", () => {
  expectTypeOf(validateHookInput(value).data).toEqualTypeOf<HookInput | undefined>();
  expectTypeOf(validateHookOutput(value, "Stop").data).toEqualTypeOf<StopHookOutput | undefined>();
  expectTypeOf(parseHookInput(value, "Stop")).toEqualTypeOf<StopHookInput>();
  if (isPreToolUseInput(value) && value.tool_name === "Bash") expectTypeOf(value.tool_input).toEqualTypeOf<BashInput>();
});

test("a schema that differs from its type does not compile", () => {
  type Schema = z.ZodType<{ mode: "a" | "b"; items?: { note?: string }[] }>;
  const mode = z.enum(["a", "b"]);
  const items = z.array(z.object({ note: z.string().optional() })).optional();

  assertType<Schema>(exact(z.object({ mode, items })));
  // @ts-expect-error An optional field is left out.
  assertType<Schema>(exact(z.object({ mode })));
  // @ts-expect-error An optional field is added.
  assertType<Schema>(exact(z.object({ mode, items, extra: z.string().optional() })));
  // @ts-expect-error A nested optional field is left out.
  assertType<Schema>(exact(z.object({ mode, items: z.array(z.object({})).optional() })));
  // @ts-expect-error It accepts less.
  assertType<Schema>(exact(z.object({ mode: z.literal("a"), items })));
  // @ts-expect-error It accepts more.
  assertType<Schema>(exact(z.object({ mode: z.string(), items })));
});
