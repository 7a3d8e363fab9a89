import { resolve } from "node:path";
import { homeDir } from "@kit/shared";

/** Codex's folder for this user. */
export function codexHome(): string {
  return resolve(process.env.CODEX_HOME || `${homeDir()}/.codex`);
}
