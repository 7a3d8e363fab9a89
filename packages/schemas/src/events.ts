import { z } from "zod";
import { delegate, open } from "./building.ts";
import type { NoOtherNames, Proof, SchemasOf } from "./exact.ts";

type Shape = z.ZodRawShape;

type Parsed<Name, Common extends Shape, Own extends Shape> = z.output<
  z.ZodObject<Omit<Common, keyof Own> & { hook_event_name: z.ZodLiteral<Name & string> } & Own>
>;

/** Makes each event's schema from the common fields, its name and its own fields. Types are proved as by `exact`. */
export function eventSchemas<Types, Common extends Shape, Table extends Record<keyof Types, Shape>>(
  common: Common,
  table: Table &
    NoInfer<
      { [Name in keyof Types]: Proof<Types[Name], Parsed<Name, Common, Table[Name]>> } & NoOtherNames<Types, Table>
    >,
): SchemasOf<Types> {
  const schemaOf = (name: string, own: Shape) => open({ ...common, hook_event_name: z.literal(name), ...own });
  const entries = Object.entries<Shape>(table).map(([name, own]) => [name, schemaOf(name, own)]);
  return Object.fromEntries(entries) as SchemasOf<Types>;
}

type ToolEvent = { hook_event_name: string; tool_name: string; tool_input: unknown; tool_response?: unknown };

/**
 * Makes tool events check a call's arguments and response too, if its tool is among `tools`. `Types` lists only those
 * tools, so that it narrows. The schemas let the others through, as the client does.
 */
export function withKnownTools<Types>(
  events: Record<keyof Types, z.ZodType<ToolEvent>>,
  tools: Readonly<Record<string, { input: z.ZodType; response: z.ZodType }>>,
): SchemasOf<Types> {
  const check = (event: ToolEvent, context: z.RefinementCtx): void => {
    if (!Object.hasOwn(tools, event.tool_name)) return;
    const { input, response } = tools[event.tool_name]!;
    delegate(context, input, event.tool_input, ["tool_input"]);
    if (event.hook_event_name === "PostToolUse") delegate(context, response, event.tool_response, ["tool_response"]);
  };
  const entries = Object.entries<z.ZodType<ToolEvent>>(events).map(([name, event]) => [name, event.superRefine(check)]);
  return Object.fromEntries(entries) as SchemasOf<Types>;
}
