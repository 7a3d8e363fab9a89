import { lstatSync } from "node:fs";

/** The prefix of the MCP server name under which `kit serve` is registered with a client. */
export const RESIDENT_SERVER_PREFIX = "kit-resident-";

/** Starts the name of the folder in which a resident server takes calls. The number is the version of their exchange. */
export const RESIDENT_FOLDER_PREFIX = "resident-2";

/**
 * A file whose presence tells the launcher to look for a server, so that checkouts without one pay a single check. It
 * holds the user's id, which a shell cannot learn without starting a program.
 */
export function residentMarker(projectDir: string): string {
  return `${projectDir}/.claude/node_modules/kit.resident`;
}

/** Not under HOME or TMPDIR: Codex hides variables from servers, and a socket's path may be only 104 bytes. */
export function socketDir(): string {
  return `/tmp/kit-${process.getuid?.()}`;
}

/** Anyone can make a folder in /tmp, and whoever owned this one could answer for the user's guards. */
export function isPrivateFolder(dir: string): boolean {
  const stats = lstatSync(dir, { throwIfNoEntry: false });
  return stats !== undefined && stats.isDirectory() && stats.uid === process.getuid?.() && (stats.mode & 0o077) === 0;
}
