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
