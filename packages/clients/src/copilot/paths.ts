import { resolve } from "node:path";
import { homeDir } from "@kit/shared";

/** Copilot CLI's folder for this user. */
export function copilotHome(): string {
  return resolve(process.env.COPILOT_HOME || `${homeDir()}/.copilot`);
}
