import { existsSync, realpathSync } from "node:fs";
import { join } from "node:path";
import { ancestors } from "@kit/shared";
import { readJson } from "../../common/servers/read-config.ts";
import { copilotHome } from "../paths.ts";

/** Whether the user has had Copilot remember that it trusts this folder, or one above it. Throws if it cannot tell. */
export function isTrusted(folder: string): boolean {
  const config = readJson(join(copilotHome(), "config.json"), { allowsComments: true, allowsTrailingCommas: true });
  const saved: unknown[] = Array.isArray(config.trustedFolders) ? config.trustedFolders : [];
  const holders = ancestors(realpathSync(folder));
  return saved.some((one) => typeof one === "string" && existsSync(one) && holders.includes(realpathSync(one)));
}
