// Checks objects that people write. It is on the hook path, where loading a schema library would cost more than the hooks do.
import { KitError, show } from "./errors.ts";
import { isRecord } from "./records.ts";
import { suggest } from "./suggest.ts";

/** Checks one field's value, and gives it in the form that kit uses. */
export type Reader<Value = unknown> = (value: unknown, key: string) => Value;

export function mustBe<Value = unknown>(description: string, test: (value: unknown) => boolean): Reader<Value> {
  return (value, key) => {
    if (test(value)) return value as Value;
    throw new KitError("config", `"${key}" must be ${description}, not ${show(value)}.`);
  };
}

export const MAX_SECONDS = 3600;

export const text: Reader<string> = /* @__PURE__ */ mustBe(
  "a string that is not empty",
  (value) => typeof value === "string" && value !== "",
);
export const anyText: Reader<string> = /* @__PURE__ */ mustBe("a string", (value) => typeof value === "string");
export const flag: Reader<boolean> = /* @__PURE__ */ mustBe("true or false", (value) => typeof value === "boolean");
export const record: Reader<Record<string, unknown>> = /* @__PURE__ */ mustBe("an object", isRecord);
export const seconds: Reader<number> = /* @__PURE__ */ mustBe(
  "a number of seconds (not milliseconds) above 0 and up to 3600",
  (value) => typeof value === "number" && value > 0 && value <= MAX_SECONDS,
);

export function oneOf(choices: readonly string[]): Reader<string> {
  return mustBe(choices.map((choice) => `"${choice}"`).join(" or "), (value) => choices.includes(value as string));
}

/** One name or a list of them, as a list. */
export function names(value: unknown, key: string, choices?: readonly string[]): string[] {
  const list = [value].flat().map((name) => text(name, key));
  if (list.length === 0) throw new KitError("config", `"${key}" is empty, so the hook would never run.`);
  const unknown = choices && list.find((name) => !choices.includes(name));
  if (unknown) throw new KitError("config", `"${key}" has the unknown value "${unknown}".${suggest(unknown, choices)}`);
  return list;
}

/** `what` ends the sentence "… is not", as "an option of a hook" does. */
export function refuseUnknownKeys(given: object, known: readonly string[], what = "known"): void {
  const unknown = Object.keys(given).find((key) => !known.includes(key));
  if (unknown === undefined) return;
  throw new KitError("config", `"${unknown}" is not ${what}.${suggest(unknown, known) || " It takes no options."}`);
}

type Read<Readers> = { [Key in keyof Readers]?: Readers[Key] extends Reader<infer Value> ? Value : never };

/** The fields that are set, each through its reader. `null` counts as not set. */
export function readFields<Readers extends Record<string, Reader>>(
  given: object,
  readers: Readers,
  what?: string,
): Read<Readers> {
  refuseUnknownKeys(given, Object.keys(readers), what);
  const fields: Record<string, unknown> = {};
  for (const [key, value] of Object.entries(given)) if (value != null) fields[key] = readers[key]?.(value, key);
  return fields as Read<Readers>;
}
