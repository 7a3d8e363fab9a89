import type { BashInput, HookInput, StopHookInput, StopHookOutput } from "@kit/types";
import { assertType, expectTypeOf, test } from "vitest";
import { z } from "zod";
import { exactTools, type ToolSchemas } from "../src/claude-code/tools/common.ts";
import { eventSchemas } from "../src/events.ts";
import { exact, exactEach, type SchemasOf } from "../src/exact.ts";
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

test("a table that differs from its types does not compile", () => {
  const text = z.string().optional();

  type Replies = SchemasOf<{ Stop: { reason?: string } }>;
  assertType<Replies>(exactEach({ Stop: z.object({ reason: text }) }));
  // @ts-expect-error An optional field is added.
  assertType<Replies>(exactEach({ Stop: z.object({ reason: text, extra: text }) }));
  // @ts-expect-error A name is added.
  assertType<Replies>(exactEach({ Stop: z.object({ reason: text }), Other: z.object({}) }));

  type Events = SchemasOf<{ Stop: { hook_event_name: "Stop"; cwd?: string; reason?: string } }>;
  assertType<Events>(eventSchemas({ cwd: text }, { Stop: { reason: text } }));
  // @ts-expect-error A common field is left out.
  assertType<Events>(eventSchemas({}, { Stop: { reason: text } }));
  // @ts-expect-error An event's own field is left out.
  assertType<Events>(eventSchemas({ cwd: text }, { Stop: {} }));
  // @ts-expect-error An event is left out.
  assertType<Events>(eventSchemas({ cwd: text }, {}));

  type Tools = ToolSchemas<"Skill">;
  const response = z.object({ success: z.boolean(), commandName: z.string() });
  assertType<Tools>(exactTools({ Skill: { input: z.object({ skill: z.string(), args: text }), response } }));
  // @ts-expect-error An optional field is left out.
  assertType<Tools>(exactTools({ Skill: { input: z.object({ skill: z.string() }), response } }));
});
