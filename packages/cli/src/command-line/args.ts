import { CLIENTS } from "@kit/clients";
import { isRecord, KitError } from "@kit/shared";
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
