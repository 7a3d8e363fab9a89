import { adviceOnUnknownClient, allEventNames, type Client, CLIENTS } from "@kit/clients";
import {
  anyText,
  flag,
  isRecord,
  KitError,
  mustBe,
  names,
  oneOf,
  type Reader,
  readFields,
  record,
  seconds,
  text,
} from "@kit/shared";
import type { HookSettings, HookSpec, Pattern } from "@kit/types/config";
import { readAccepted } from "./accepts.ts";
import type { Hook } from "./hook.ts";

export const clientNames: Reader = (value, key) => {
  const list = names(value, key);
  const unknown = list.find((name) => !CLIENTS.some((client) => client.name === name));
  if (unknown === undefined) return list;
  throw new KitError("config", `"${key}" has the unknown value "${unknown}".${adviceOnUnknownClient(unknown)}`);
};

function pattern(value: unknown, key: string): Pattern {
  if (value instanceof RegExp) return { regex: value.source, flags: value.flags.replaceAll(/[gd]/g, "") || undefined };
  const list = names(value, key);
  const inexact = list.find((name) => ["|", "*", ",", "(", ")"].some((mark) => name.includes(mark)));
  if (!inexact) return list;
  throw new KitError("hook", `"${key}" takes exact names, so "${inexact}" would never match. Use a list or a RegExp.`);
}

const SETTINGS: Record<keyof HookSettings, Reader> = {
  tools: pattern,
  match: pattern,
  files: (value, key) => names(value, key),
  priority: mustBe("a number", Number.isFinite),
  writes: flag,
  onlyApproves: flag,
  timeout: seconds,
  onFailure: oneOf(["block", "continue"]),
  maxBlocks: mustBe("a whole number above 0", (value) => Number.isInteger(value) && (value as number) > 0),
  statusMessage: anyText,
};

const AN_OPTION = "an option of a hook";

const clientOptions: Reader = (value, key) => readFields(record(value, key), SETTINGS, AN_OPTION);

/** Each client's own options are added from its profile. */
type CommonOption = Exclude<keyof HookSpec, "app" | "command" | "on" | NonNullable<Client["optionsKey"]>>;

/** The options that every form of hook takes. */
export const COMMON_OPTIONS: Record<CommonOption, Reader> = {
  name: text,
  description: anyText,
  ...SETTINGS,
  watches: (value, key) =>
    readFields(record(value, key), { patterns: (list, name) => names(list, name), keep: flag }, 'a key of "watches"'),
  clients: clientNames,
  ...Object.fromEntries(CLIENTS.flatMap(({ optionsKey }) => (optionsKey ? [[optionsKey, clientOptions]] : []))),
};

const OPTIONS: Record<string, Reader> = {
  ...COMMON_OPTIONS,
  on: (value, key) => names(value, key, allEventNames()),
  accepts: mustBe(
    "an object of readers, such as { paths: option.strings() }",
    (value) => isRecord(value) && Object.values(value).every((read) => typeof read === "function"),
  ),
  run: mustBe("a function", (value) => typeof value === "function"),
};

/** Checks a definition, which plain JavaScript may have got wrong in any way, and makes it a hook. */
export function fromDefinition(definition: object, defaultName: string): Hook {
  const hook = { name: defaultName, ...readFields(definition, OPTIONS, AN_OPTION) } as Hook;
  for (const key of ["on", "run"] as const) {
    if (!hook[key]) throw new KitError("hook", `the hook has no "${key}".`);
  }
  const { clients } = hook;
  const unused =
    clients && CLIENTS.find(({ name, optionsKey }) => optionsKey && hook[optionsKey] && !clients.includes(name));
  if (unused)
    throw new KitError(
      "hook",
      `it has "${unused.optionsKey}" options, but "clients" leaves ${unused.label} out. Remove one of the two.`,
    );
  const anyEventHas = (key: "tool" | "match"): boolean =>
    CLIENTS.some((client) => hook.on.some((event) => client.events[event]?.[key]));
  const forTools = (["tools", "files"] as const).find((key) => hook[key]);
  if (forTools && !anyEventHas("tool")) {
    throw new KitError(
      "hook",
      `"${forTools}" has no effect on ${hook.on.join(" or ")}, which is not about a tool call.`,
    );
  }
  if (hook.match && !anyEventHas("match")) {
    throw new KitError(
      "hook",
      `"match" has no effect on ${hook.on.join(" or ")}. Remove it; for a tool's name use "tools".`,
    );
  }
  const { accepts, run } = hook;
  if (accepts) {
    hook.run = (event, context, notes) =>
      run(event, Object.assign(context, { options: readAccepted(accepts, context.options) }), notes);
  }
  return hook;
}
