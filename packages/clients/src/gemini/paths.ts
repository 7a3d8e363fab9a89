import { resolve } from "node:path";
import { homeDir } from "@kit/shared";

/** Gemini CLI's folder for this user. Its variable stands for the home folder, not for this one. */
export function geminiHome(): string {
  return resolve(process.env.GEMINI_CLI_HOME || homeDir(), ".gemini");
}
