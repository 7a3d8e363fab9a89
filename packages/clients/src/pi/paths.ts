import { resolve } from "node:path";
import { homeDir, isWindows } from "@kit/shared";

/** pi takes a leading `~` for the home folder, in a tool's path and in its own variables and settings. */
export function withHome(path: string): string {
  const isHome = path === "~" || path.startsWith("~/") || (isWindows && path.startsWith("~\\"));
  return isHome ? homeDir() + path.slice(1) : path;
}

/** pi's folder for this user. */
export function piHome(): string {
  return resolve(withHome(process.env.PI_CODING_AGENT_DIR || "~/.pi/agent"));
}
