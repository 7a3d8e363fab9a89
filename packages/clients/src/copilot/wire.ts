import { splitPatch } from "../common/wire/patches.ts";
import type { Client } from "../contract.ts";
import { profile } from "./profile.ts";
import { decode } from "./wire/decode.ts";
import { encode, TRANSLATIONS } from "./wire/encode.ts";
import { extraMatchers, isAliasOf, plainNames, toolName } from "./wire/mcp-names.ts";

export const wire: Client = {
  ...profile,
  translations: TRANSLATIONS,
  fields: { suppressOutput: "boolean", terminalSequence: "string" },
  projectDirVariable: "COPILOT_PROJECT_DIR",
  passesAfterTimeout: 30,
  namesNoTurns: true,
  ownHooks: { refusesOnError: true },
  toolName,
  plainNames,
  isAliasOf,
  extraMatchers,
  splitPatch,
  textLimits: () => [{ fields: ["reasons", "halts", "contexts"], most: 10_000, unit: "bytes" }],
  decode,
  encode,
};
