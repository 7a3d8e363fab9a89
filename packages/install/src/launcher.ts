import { join } from "node:path";
import type { ClientName } from "@kit/types/config";
import type { Setup } from "./setup.ts";

const LAUNCHER = "kit/project.sh";
const USER_LAUNCHER = '"${CLAUDE_CONFIG_DIR:-$HOME/.claude}/kit/user.sh"';

/** Holds a copy of the launcher that git ignores, which therefore stays when a branch from before kit is checked out. */
const SPARE = "node_modules/.spare";

/** kit replies on descriptor 3, so that nothing a hook prints can reach the client. */
export const REDIRECT = "3>&1 1>&2";

/** Fails the entry, which holds the action if it is a guard's. */
export function missing(what: string, cure: string): string {
  return `echo 'kit: ${what} is missing. Run: ${cure}' >&2; exit 1`;
}

/** The command of the user's entry. The launcher is sourced, not run, to save starting a second shell. */
export function userCommand(client: ClientName, event: string): string {
  const absent = missing("kit/user.sh", "kit install --scope user");
  return `[ -f ${USER_LAUNCHER} ] || { ${absent}; }; set -- ${client} ${event}; . ${USER_LAUNCHER} ${REDIRECT}`;
}

/**
 * The command of a project's entry, which walks up from the folder `start` to the nearest project. It is the same text
 * on every machine and in every scope's file, which is how a client knows to run it once.
 */
export function projectCommand(client: ClientName, event: string, start: string): string {
  const moved = `echo "kit: $s is gone, so its hooks cannot run. Move it back, or start a new session" >&2; exit 1`;
  return [
    `s=${start}; d=$s; until k=$d/.claude; [ -f "$k/kit.json" ] || [ -f "$k/${LAUNCHER}" ]; do`,
    `if [ -f "$k/kit.local.json" ]; then k=$k/${SPARE}; break;`,
    // With no config, this is a branch that does not use kit, and the entry is a leftover in local settings.
    `elif [ -d "$d/.git" ] || [ "$d" = "\${d%/*}" ]; then [ -d "$s" ] && exit 0; ${moved}; fi; d=\${d%/*}; done;`,
    `[ -f "$k/${LAUNCHER}" ] || { ${missing("its launcher", "kit install")}; };`,
    `set -- ${client} ${event} "$d"; . "$k/${LAUNCHER}" ${REDIRECT}`,
  ].join(" ");
}

/** Sourcing the launcher is the mark of kit's own entries. Clients drop or strip any other mark. */
export function isKitCommand(command: unknown): boolean {
  return typeof command === "string" && /\/kit\/(?:project|user)\.sh" 3>&1 1>&2$/.test(command);
}

export function launcherPath(setup: Setup): string {
  return join(setup.dir, "kit", `${setup.kind}.sh`);
}

export function spareLauncherPath(setup: Setup): string {
  return join(setup.dir, SPARE, LAUNCHER);
}

export function launcherText(kind: Setup["kind"]): string {
  return kind === "user" ? USER_SCRIPT : PROJECT_SCRIPT;
}

const START = (kind: string): string => `\
kit_client=$1 kit_event=$2 kit_project=$3 kit_line_end=
[ -z "$kit_line_end" ] || { echo "kit: its launcher was saved with CRLF line ends. Run: kit install" >&2; exit 1; } # (takes the CR)
kit_try() {
  [ -f "$1/dist/hook.cjs" ] && command -v node >/dev/null &&
    exec node "$1/dist/hook.cjs" ${kind} "$kit_client" "$kit_event" "$kit_project"
}`;

/** An agent reads this too, and would otherwise ask npm for `kit`. */
const GET_KIT = "install kit from its own repository (on npm the name is someone else's)";

const NOT_FOUND = (
  cure: string,
  configs: string,
): string => String.raw`# Not found. A guard that cannot run holds the call; anything else is a warning.
cat >/dev/null
kit_why="kit was not found, so its hooks cannot run. ${cure}"
command -v node >/dev/null || kit_why="node is not on PATH, so kit's hooks cannot run. Install Node 20.19 or later."
kit_decide() {
  printf '{"hookSpecificOutput":{"hookEventName":"%s","permissionDecision":"%s","permissionDecisionReason":"%s"}}\n' "$kit_event" "$1" "$kit_why"
}
case $kit_client:$kit_event in
  claude-code:PreToolUse)
    # Another scope's kit must not approve what is asked here.
    kit_state=${"$"}{CLAUDE_CONFIG_DIR:-$HOME/.claude}/kit/state
    (umask 077 && mkdir -p "$kit_state" && touch "$kit_state/asked-without-kit-$CLAUDE_CODE_SESSION_ID") 2>/dev/null
    kit_decide ask ;;
  *:PreToolUse | *:PreSkillShellCommand) kit_decide deny ;;
  # With no decision, the client shows its own prompt. Claude Code shows no message there, but passes a notification on.
  claude-code:PermissionRequest) printf '{"systemMessage":"%s","terminalSequence":"\\u001b]9;%s\\u0007"}\n' "$kit_why" "$kit_why" ;;
  *:PermissionRequest) printf '{"systemMessage":"%s"}\n' "$kit_why" ;;
  *)
    # Failing lets the entry's own onFailure hold the action.
    if [ "$kit_event" = WorktreeCreate ] || grep -qs '"onFailure": *"block"' ${configs}; then echo "$kit_why" >&2; exit 1; fi
    printf '{"systemMessage":"%s"}\n' "$kit_why" ;;
esac >&3
exit 0
`;

const PROJECT_SCRIPT = `\
# Finds kit on this machine and hands it the event. Commit this file; kit install rewrites it.
${START("project")}
kit_search() {
  kit_dir=$1
  while :; do
    kit_try "$kit_dir/node_modules/@kit/cli"
    kit_try "$kit_dir/node_modules/kit-monorepo/dist"
    if [ -d "$kit_dir/.git" ] || [ "$kit_dir" = "\${kit_dir%/*}" ]; then break; fi
    kit_dir=\${kit_dir%/*}
  done
  kit_try "$1/.claude/node_modules/@kit/cli"
}

kit_search "$kit_project"
# A linked worktree borrows the main checkout's kit.
kit_git=$(git -C "$kit_project" rev-parse --path-format=absolute --git-common-dir 2>/dev/null) &&
  kit_search "\${kit_git%/*}/$(git -C "$kit_project" rev-parse --show-prefix)"
# A global install.
kit_bin=$(command -v kit) && kit_bin=$(readlink -f "$kit_bin") && kit_try "\${kit_bin%/dist/*}"
kit_try "\${CLAUDE_CONFIG_DIR:-$HOME/.claude}/node_modules/@kit/cli"

${NOT_FOUND(`If the project's package.json lists kit, run npm install (or your package manager's). If not, ${GET_KIT} and run: kit install`, '"$kit_project"/.claude/kit*.json')}`;

const USER_SCRIPT = `\
# Hands the event to this user's kit, never to a project's. kit install rewrites this file.
${START("user")}

kit_dir=\${CLAUDE_CONFIG_DIR:-$HOME/.claude}
kit_try "$kit_dir/node_modules/@kit/cli"

${NOT_FOUND(`To mend that, ${GET_KIT} and run: kit install --scope user`, '"$kit_dir/kit.json"')}`;
