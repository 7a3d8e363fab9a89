import { isRecord, KitError, messageOf, refuseUnknownKeys } from "@kit/shared";

/** Checks one of a hook's options, which is `undefined` if it is not set. Gives the value to use, or throws. */
export type OptionReader<Value = unknown> = ((given: unknown) => Value) & { isSecret?: true };

/** The options that a hook takes, each with its reader. */
export type Accepts<Options = Record<string, unknown>> = { [Key in keyof Options]: OptionReader<Options[Key]> };

/** The accepted options, as their readers give them. Other keys are left out. */
export function readAccepted(accepts: Accepts, given: Record<string, unknown>): Record<string, unknown> {
  const entries = Object.entries(accepts).map(([key, read]): [string, unknown] => {
    try {
      return [key, read(Object.hasOwn(given, key) ? given[key] : undefined)];
    } catch (error) {
      throw new KitError("config", `"${key}": ${messageOf(error)}`);
    }
  });
  return Object.fromEntries(entries.filter(([, value]) => value !== undefined));
}

/**
 * Throws unless the options in a config suit a file's hooks. An app's hooks share them, so a key needs only one taker.
 * `committed` are those of them that are in a file which others get.
 */
export function checkOptions(
  hooks: readonly { accepts?: Accepts }[],
  given: unknown = {},
  committed: object = {},
): void {
  const tables = hooks.flatMap(({ accepts }) => (accepts ? [accepts] : []));
  if (tables.length === 0) return;
  try {
    if (!isRecord(given)) throw new KitError("config", "They must be an object.");
    if (tables.length === hooks.length) refuseUnknownKeys(given, tables.flatMap(Object.keys));
    for (const accepts of tables) readAccepted(accepts, given);
    const secret = Object.keys(committed).find((key) => tables.some((accepts) => accepts[key]?.isSecret));
    if (secret) {
      const cure = "Set it with --scope local or --scope user instead.";
      throw new KitError("config", `"${secret}" is a secret, and the project's kit.json is committed. ${cure}`);
    }
  } catch (error) {
    throw new KitError("config", `its options are wrong. ${messageOf(error)}`);
  }
}
