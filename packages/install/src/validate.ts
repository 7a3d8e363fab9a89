import { adviceOnUnknownClient } from "@kit/clients";
import { KitError, suggest } from "@kit/shared";
import { z } from "zod";

/** Checks a file's content. The error lists every fault with its place, and the nearest right name for a mistyped one. */
export function validated<Value>(schema: z.ZodType<Value>, value: unknown, file: string): Value {
  const result = schema.safeParse(value, { reportInput: true });
  if (result.success) return result.data;
  const faults = result.error.issues.flatMap((issue) => explain(issue, schema));
  throw new KitError("config", `${file} is not valid:\n${faults.map((fault) => `  - ${fault}`).join("\n")}`, { file });
}

function explain(issue: z.core.$ZodIssue, schema: z.ZodType): string[] {
  const place = z.core.toDotPath(issue.path);
  const at = place && `${place}: `;
  if (issue.code === "unrecognized_keys") {
    return issue.keys.map((key) => `${at}"${key}" is not a known key.${suggest(key, keysAt(schema, issue.path))}`);
  }
  if (issue.code === "invalid_value" && typeof issue.input === "string") {
    if (issue.values.map(String).includes(issue.input)) return [`${at}write ${issue.input} without quotes.`];
    const isClient = issue.path.at(-2) === "clients";
    const advice = isClient ? adviceOnUnknownClient(issue.input) : suggest(issue.input, issue.values.map(String));
    return [`${at}"${issue.input}" is not a known value.${advice}`];
  }
  return [
    issue.input === undefined && issue.code !== "custom" ? `"${place}" is missing. Add it.` : `${at}${issue.message}`,
  ];
}

function keysAt(schema: z.ZodType, path: readonly PropertyKey[]): string[] {
  let node = z.toJSONSchema(schema, { io: "input" }) as z.core.JSONSchema.BaseSchema | undefined;
  for (const key of path)
    node = (typeof key === "number" ? node?.items : node?.properties?.[String(key)]) as typeof node;
  return Object.keys(node?.properties ?? {});
}
