import { createRequire } from "node:module";
import { expectUtf8, fieldsOf, isRecord, KitError, messageOf, parseJson, readText } from "@kit/shared";
import type * as Toml from "smol-toml";
import { type JsonOptions, withoutComments, withoutTrailingCommas } from "../settings/comments.ts";

export type Table = Record<string, unknown>;

interface ReadOptions extends JsonOptions {
  readonly allowsTrailingCommas?: true;
}

export function readJson(file: string, { allowsComments, allowsTrailingCommas }: ReadOptions = {}): Table {
  const text = configText(file);
  if (!text) return {};
  const json = allowsComments ? withoutComments(text) : text;
  const value = parseJson(allowsTrailingCommas ? withoutTrailingCommas(json) : json, file);
  if (!isRecord(value)) throw new KitError("config", `${file} must hold a JSON object. Correct it.`, { file });
  return value;
}

export function readToml(file: string): Table {
  const text = configText(file);
  if (!text) return {};
  const { parse, TomlError } = createRequire(import.meta.url)("smol-toml") as typeof Toml;
  try {
    return parse(text, { integersAsBigInt: "asNeeded" });
  } catch (error) {
    // After its first line, the parser's message quotes the text around the mistake, which here may be a token.
    const line = error instanceof TomlError ? `:${error.line}` : "";
    const cause = messageOf(error).replace("Invalid TOML document: ", "").replace(/\n.*/s, "");
    throw new KitError("config", `${file}${line} is not valid TOML (${cause}). Correct it.`);
  }
}

/** The servers under a file's key for servers. Anything but a table is refused: taken as empty, it would remove types. */
export function serversIn(table: Table, key: string, file: string): [string, unknown][] {
  const servers = table[key] ?? {};
  if (!isRecord(servers)) throw new KitError("config", `"${key}" in ${file} must map names to servers. Correct it.`);
  return Object.entries(servers);
}

export function tableAt(table: unknown, key: string): Table {
  return fieldsOf(fieldsOf(table)[key]);
}

export function isStringList(value: unknown): value is string[] {
  return Array.isArray(value) && value.every((item) => typeof item === "string");
}

export function isStringTable(value: unknown): value is Record<string, string> {
  return isRecord(value) && isStringList(Object.values(value));
}

function configText(file: string): string | undefined {
  const text = readText(file);
  if (text) expectUtf8(file, text);
  return text?.trimEnd();
}
