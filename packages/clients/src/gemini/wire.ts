import type { Client } from "../contract.ts";
import { profile } from "./profile.ts";
import { decode } from "./wire/decode.ts";
import { encode, TRANSLATIONS } from "./wire/encode.ts";
import { isInteractive } from "./wire/prompts.ts";

export const wire: Client = {
  ...profile,
  translations: TRANSLATIONS,
  fields: { suppressOutput: "boolean" },
  projectDirVariable: "GEMINI_PROJECT_DIR",
  passesAfterTimeout: 60,
  namesNoTurns: true,
  isAttended: isInteractive,
  toolName: (name) => name,
  textLimits: () => [],
  decode,
  encode,
};
