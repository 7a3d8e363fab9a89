import { CLIENTS, getClient } from "@kit/runtime/engine";
import type { ClientName } from "@kit/types/config";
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

export function client(description: string): StringArgDef & { type: "string" } {
  return { type: "string", valueHint: CLIENTS.map(({ name }) => name).join("|"), description };
}

export function list(value: string | undefined): string[] | undefined {
  return value?.split(",").map((item) => item.trim());
}

export function clientList(value: string | undefined): ClientName[] | undefined {
  return (value === "all" ? CLIENTS : list(value)?.map(getClient))?.map(({ name }) => name);
}
