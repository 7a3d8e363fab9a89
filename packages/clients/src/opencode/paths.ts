import { resolve } from "node:path";
import { homeDir } from "@kit/shared";

/** OpenCode's folder for this user, on every platform. */
export function openCodeHome(): string {
  return resolve(process.env.XDG_CONFIG_HOME || `${homeDir()}/.config`, "opencode");
}

/** Every folder outside a project from which it loads plugins and configs. */
export function openCodeFolders(): string[] {
  return [openCodeHome(), `${homeDir()}/.opencode`].concat(process.env.OPENCODE_CONFIG_DIR || []);
}

/** Where OpenCode keeps its sessions. */
export function openCodeData(): string {
  return resolve(process.env.XDG_DATA_HOME || `${homeDir()}/.local/share`, "opencode");
}
