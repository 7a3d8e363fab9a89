import type { ClientName } from "@kit/types/config";

/** The launcher is the script that finds kit and starts it. This is its path in a project's `.claude`. */
export const PROJECT_LAUNCHER = "kit/project.sh";
const USER_LAUNCHER = '"${CLAUDE_CONFIG_DIR:-$HOME/.claude}/kit/user.sh"';

/** Holds a copy of the launcher. git ignores it, so it stays when a branch from before kit is checked out. */
export const SPARE_FOLDER = "node_modules/.spare";

/** kit replies on descriptor 3, so that nothing a hook prints can reach the client. */
export const REDIRECT = "3>&1 1>&2";

/** Fails the entry, which holds the action if it is a guard's. */
export function failAsMissing(what: string, cure: string): string {
  return `echo 'kit: ${what} is missing. Run: ${cure}' >&2; exit 1`;
}

/** The command of the user's entry. The launcher is sourced, not run, to save starting a second shell. */
export function userCommand(client: ClientName, event: string): string {
  const absent = failAsMissing("kit/user.sh", "kit install --scope user");
  return `[ -f ${USER_LAUNCHER} ] || { ${absent}; }; set -- ${client} ${event}; . ${USER_LAUNCHER} ${REDIRECT}`;
}

/**
 * The command of a project's entry, which walks up from the folder `start` to the nearest project. It is the same text
 * on every machine and in every scope's file, which is how a client knows to run it once.
 */
export function projectCommand(client: ClientName, event: string, start: string): string {
  const moved = `echo "kit: $s is gone, so its hooks cannot run. Move it back, or start a new session" >&2; exit 1`;
  return [
    `s=${start}; d=$s; until k=$d/.claude; [ -f "$k/kit.json" ] || [ -f "$k/${PROJECT_LAUNCHER}" ]; do`,
    `if [ -f "$k/kit.local.json" ]; then k=$k/${SPARE_FOLDER}; break;`,
    // With no config, this is a branch that does not use kit, and the entry is a leftover in local settings.
    `elif [ -d "$d/.git" ] || [ "$d" = "\${d%/*}" ]; then [ -d "$s" ] && exit 0; ${moved}; fi; d=\${d%/*}; done;`,
    `[ -f "$k/${PROJECT_LAUNCHER}" ] || { ${failAsMissing("its launcher", "kit install")}; };`,
    `set -- ${client} ${event} "$d"; . "$k/${PROJECT_LAUNCHER}" ${REDIRECT}`,
  ].join(" ");
}

/** kit knows its own entries by their command, since clients reject or remove any key that could mark them. */
export function isKitCommand(command: unknown): boolean {
  return typeof command === "string" && /\/kit\/(?:project|user)\.sh" 3>&1 1>&2$/.test(command);
}
