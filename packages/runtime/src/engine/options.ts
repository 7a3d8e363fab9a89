import { CLIENTS } from "@kit/clients";
import { KitError, show, suggest } from "@kit/shared";

/** Checks one option and gives it in the engine's form. */
export type Reader = (value: unknown, key: string) => unknown;

export function expect(description: string, test: (value: unknown) => boolean): Reader {
  return (value, key) => {
    if (test(value)) return value;
    throw new KitError("hook", `"${key}" must be ${description}, not ${show(value)}.`);
  };
}

export const text: Reader = expect("a string that is not empty", (value) => typeof value === "string" && value !== "");

export const anyText: Reader = expect("a string", (value) => typeof value === "string");

/** One name or a list of them, as a list. */
export function names(value: unknown, key: string, choices?: readonly string[]): string[] {
  const list: unknown[] = [value].flat();
  if (list.length === 0) throw new KitError("hook", `"${key}" is empty, so the hook would never run.`);
  for (const name of list) text(name, key);
  const unknown = choices && (list as string[]).find((name) => !choices.includes(name));
  if (unknown) throw new KitError("hook", `"${key}" has the unknown value "${unknown}".${suggest(unknown, choices)}`);
  return list as string[];
}

export const clientNames: Reader = (value, key) =>
  names(
    value,
    key,
    CLIENTS.map((client) => client.name),
  );

export function readOptions(given: object, readers: Record<string, Reader>, owner = "a hook"): Record<string, unknown> {
  const options: Record<string, unknown> = {};
  for (const [key, value] of Object.entries(given)) {
    const read = Object.hasOwn(readers, key) ? readers[key] : undefined;
    if (!read)
      throw new KitError("hook", `"${key}" is not an option of ${owner}.${suggest(key, Object.keys(readers))}`);
    if (value != null) options[key] = read(value, key);
  }
  return options;
}
