import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import { isRecord, messageOf, readText } from "@kit/shared";
import type * as Toml from "smol-toml";
import { settings } from "../settings.ts";
import type { OtherFile, Location } from "../../common/doctor/contract.ts";

/** The `config.toml` beside a `hooks.json`, which can hold hooks of the same shape. */
export function configToml({ scope, projectDir }: Location): OtherFile[] {
  const path = join(dirname(settings.path(scope, projectDir)), "config.toml");
  const text = readText(path);
  return text ? [{ path, kind: "config", read: () => hooksIn(text) }] : [];
}

function hooksIn(text: string): unknown {
  const { parse, TomlError } = createRequire(import.meta.url)("smol-toml") as typeof Toml;
  try {
    const { hooks } = parse(text, { integersAsBigInt: "asNeeded" });
    if (!isRecord(hooks)) return hooks;
    // This is where Codex keeps its approvals.
    const events = Object.entries(hooks).filter(([key]) => key !== "state");
    return events.length > 0 ? Object.fromEntries(events) : undefined;
  } catch (error) {
    // After its first line, the parser's message quotes the text around the mistake, which may hold a token.
    const line = error instanceof TomlError ? ` at line ${error.line}` : "";
    throw new Error(`Correct the TOML${line}: ${messageOf(error).split("\n", 1)[0]}`, { cause: error });
  }
}
