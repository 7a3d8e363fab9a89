import { isRecord, KitError, messageOf, mustBe, type Reader, readFields, show } from "@kit/shared";
import type { ClientName } from "@kit/types/config";
import { clientNames, fromDefinition } from "./definition.ts";
import type { Hook } from "./hook.ts";

/** Holds an app's definition. Registered, because the app may come from another copy of this package. */
export const APP: unique symbol = Symbol.for("kit.app");

const OPTIONS: Record<string, Reader> = {
  name: mustBe(
    'a name made of letters, digits, ".", "-" and "_"',
    (value) => typeof value === "string" && /^[\p{L}\p{N}][\p{L}\p{N}_.-]*$/u.test(value),
  ),
  clients: clientNames,
  hooks: mustBe("a list of one or more hooks", (value) => Array.isArray(value) && value.length > 0),
};

export function isApp(value: unknown): value is { [APP]: object } {
  return isRecord(value) && APP in value;
}

/** Checks an app, and gives its hooks in their declared order. */
export function fromApp(app: { [APP]: object }): Hook[] {
  const options = readFields(app[APP], OPTIONS, "an option of an app");
  const { name, clients, hooks } = options as { name?: string; clients?: ClientName[]; hooks?: unknown[] };
  if (!name || !hooks) throw new KitError("hook", `the app has no "${name ? "hooks" : "name"}".`);

  const taken = new Set<string>();
  return hooks.map((definition, index) => {
    try {
      const hook = memberOf(definition, clients);
      if (taken.has(hook.name))
        throw new KitError("hook", `an earlier hook is also called "${hook.name}". Give each a "name" of its own.`);
      taken.add(hook.name);
      return { ...hook, name: `${name}/${hook.name}`, app: name };
    } catch (error) {
      throw new KitError("hook", `hook ${index + 1} of the app "${name}": ${messageOf(error)}`);
    }
  });
}

function memberOf(definition: unknown, clients: ClientName[] | undefined): Hook {
  if (!isRecord(definition) || isApp(definition))
    throw new KitError("hook", `it must be what defineHook returns, not ${show(definition)}.`);
  const hook = fromDefinition({ ...definition, clients: definition.clients ?? clients }, "");
  const foreign = clients && hook.clients?.find((client) => !clients.includes(client));
  if (foreign) throw new KitError("hook", `it is for ${foreign}, which the app's "clients" leave out. Add it there.`);
  return { ...hook, name: hook.name || hook.on.join("+") };
}
