import { allEventNames, CLIENTS } from "@kit/clients";
import { isRecord, KitError, suggest } from "@kit/shared";
import type { BooleanArgDef, EnumArgDef, StringArgDef } from "citty";

export const json: BooleanArgDef & { type: "boolean" } = { type: "boolean", description: "Print JSON" };

export const dryRun: BooleanArgDef & { type: "boolean" } = {
  type: "boolean",
  description: "Show what would change, and change nothing",
};

export const scope: EnumArgDef & { type: "enum"; options: ["project", "local", "user"] } = {
  type: "enum",
  options: ["project", "local", "user"],
  description: "For everyone on the project (the default), for this checkout only, or for you in every project",
};

const CLIENT_NAMES = CLIENTS.map(({ name }) => name).join("|");

export function client(description: string): StringArgDef & { type: "string" } {
  return { type: "string", valueHint: CLIENT_NAMES, description };
}

export const sender: ReturnType<typeof client> = client(
  "The client that sent the event. Default: told from the payload",
);

export function numberOf(text: string | undefined): number | undefined {
  return text === undefined ? undefined : Number(text.trim() || NaN);
}

/** The choice that a word names, in any letter case. `what` ends the sentence "… is not". */
export function choiceNamed<Name extends string>(word: string, choices: readonly Name[], what: string): Name {
  const choice = choices.find((known) => known.toLowerCase() === word.toLowerCase());
  if (!choice) throw new KitError("usage", `"${word}" is not ${what}.${suggest(word, choices)}`);
  return choice;
}

export function eventNamed(word: string, events: readonly string[] = allEventNames()): string {
  return choiceNamed(word, events, "an event");
}

export function list(value: string | undefined): string[] | undefined {
  return value?.split(",").map((item) => item.trim());
}

/** The value of a flag that takes a JSON object. */
export function jsonObject(flag: string, text: string | undefined): Record<string, unknown> | undefined {
  if (text === undefined) return undefined;
  const cure = `${flag} takes a JSON object in single quotes, with double quotes inside: ${flag} '{"key": "value"}'`;
  let value: unknown;
  try {
    value = JSON.parse(text);
  } catch {
    throw new KitError("usage", `${flag} is not valid JSON. ${cure}`);
  }
  if (isRecord(value)) return value;
  throw new KitError("usage", cure);
}
