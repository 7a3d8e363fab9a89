import { z } from "zod";

/** An object that keeps unknown fields, typed by its declared ones alone so that it can equal a type from kit. */
export function open<Shape extends z.ZodRawShape>(shape: Shape): z.ZodObject<Shape> {
  return z.looseObject(shape) as z.ZodObject as z.ZodObject<Shape>;
}

/** An object with any fields. */
export const anyObject: z.ZodType<Record<string, unknown>> = z.record(z.string(), z.unknown());

/** From inside a refinement, checks `value` against a schema that could only be chosen by looking at the data. */
export function delegate(context: z.RefinementCtx, schema: z.ZodType, value: unknown, path: string[] = []): void {
  for (const issue of schema.safeParse(value, { reportInput: true }).error?.issues ?? []) {
    context.issues.push({ ...issue, path: [...path, ...issue.path] } as z.core.$ZodRawIssue);
  }
}

type ToolEvent = { hook_event_name: string; tool_name: string; tool_input: unknown; tool_response?: unknown };

/** A refinement that checks a call's arguments and response, if its tool is among `tools`. */
export function checkKnownTool(
  tools: Readonly<Record<string, { input: z.ZodType; response: z.ZodType }>>,
): (event: ToolEvent, context: z.RefinementCtx) => void {
  return (event, context) => {
    if (!Object.hasOwn(tools, event.tool_name)) return;
    const { input, response } = tools[event.tool_name]!;
    delegate(context, input, event.tool_input, ["tool_input"]);
    if (event.hook_event_name === "PostToolUse") delegate(context, response, event.tool_response, ["tool_response"]);
  };
}
