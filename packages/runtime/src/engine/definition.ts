import type { HookSettings, Pattern } from "@kit/types/config";
import { allEventNames, CLIENTS } from "../clients/index.ts";
import { isRecord, KitError, show } from "../errors.ts";
import { suggest } from "../suggest.ts";
import type { Hook } from "./hook.ts";

/** Checks one option and gives it in the engine's form. */
type Reader = (value: unknown, key: string) => unknown;

const MAX_TIMEOUT = 3600;

function expect(description: string, test: (value: unknown) => boolean): Reader {
  return (value, key) => {
    if (test(value)) return value;
    throw new KitError("hook", `"${key}" must be ${description}, not ${show(value)}.`);
  };
}

const text = expect("a string that is not empty", (value) => typeof value === "string" && value !== "");

function names(value: unknown, key: string, choices?: readonly string[]): string[] {
  const list: unknown[] = [value].flat();
  if (list.length === 0) throw new KitError("hook", `"${key}" is empty, so the hook would never run.`);
  for (const name of list) text(name, key);
  const unknown = choices && (list as string[]).find((name) => !choices.includes(name));
  if (unknown) throw new KitError("hook", `"${key}" has the unknown value "${unknown}".${suggest(unknown, choices)}`);
  return [...new Set(list as string[])];
}

function pattern(value: unknown, key: string): Pattern {
  if (value instanceof RegExp) return { regex: value.source, flags: value.flags.replaceAll(/[gd]/g, "") || undefined };
  const list = names(value, key);
  const inexact = list.find((name) => /[|*,()]/.test(name));
  if (!inexact) return list;
  throw new KitError("hook", `"${key}" takes exact names, so "${inexact}" would never match. Use a list or a RegExp.`);
}

const SETTINGS: Record<keyof HookSettings, Reader> = {
  tools: pattern,
  match: pattern,
  priority: expect("a number", Number.isFinite),
  timeout: expect(
    `a number of seconds (not milliseconds) above 0 and up to ${MAX_TIMEOUT}`,
    (value) => typeof value === "number" && value > 0 && value <= MAX_TIMEOUT,
  ),
  onFailure: expect('"block" or "continue"', (value) => value === "block" || value === "continue"),
  maxBlocks: expect("a whole number above 0", (value) => Number.isInteger(value) && (value as number) > 0),
  statusMessage: text,
};

const clientOptions: Reader = (value, key) =>
  readOptions(expect("an object", isRecord)(value, key) as object, SETTINGS);

const OPTIONS: Record<Exclude<keyof Hook, "scope" | "projectDir" | "options">, Reader> = {
  name: text,
  on: (value, key) => names(value, key, allEventNames()),
  ...SETTINGS,
  clients: (value, key) =>
    names(
      value,
      key,
      CLIENTS.map((client) => client.name),
    ),
  claudeCode: clientOptions,
  run: expect("a function", (value) => typeof value === "function"),
};

function readOptions(given: object, readers: Record<string, Reader>): Record<string, unknown> {
  const options: Record<string, unknown> = {};
  for (const [key, value] of Object.entries(given)) {
    const read = Object.hasOwn(readers, key) ? readers[key] : undefined;
    if (!read) throw new KitError("hook", `"${key}" is not an option of a hook.${suggest(key, Object.keys(readers))}`);
    if (value !== undefined) options[key] = read(value, key);
  }
  return options;
}

/** Checks a definition, which plain JavaScript may have got wrong in any way, and makes it a hook. */
export function fromDefinition(definition: object, defaultName: string): Hook {
  const hook = { name: defaultName, ...readOptions(definition, OPTIONS) } as Hook;
  for (const key of ["on", "run"] as const) {
    if (!hook[key]) throw new KitError("hook", `the hook has no "${key}".`);
  }
  const events = CLIENTS.flatMap((client) => hook.on.flatMap((event) => client.events[event] ?? []));
  if (hook.tools && !events.some((event) => event.tool)) {
    throw new KitError("hook", `"tools" has no effect on ${hook.on.join(" or ")}. Remove it, or use "match".`);
  }
  if (hook.match && !events.some((event) => event.match)) {
    throw new KitError(
      "hook",
      `"match" has no effect on ${hook.on.join(" or ")}. Remove it; for a tool's name use "tools".`,
    );
  }
  return hook;
}
