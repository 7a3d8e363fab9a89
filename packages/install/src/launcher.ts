import { join } from "node:path";
import type { ClientName } from "@kit/types/config";
import type { Realm } from "./realm.ts";

const PROJECT_LAUNCHER = ".claude/kit/project.sh";
const USER_LAUNCHER = '"${CLAUDE_CONFIG_DIR:-$HOME/.claude}/kit/user.sh"';

/** kit replies on descriptor 3, so that nothing a hook prints can reach the client. */
const REDIRECT = "3>&1 1>&2";

/**
 * The command of a client's entry. It is the same text on every machine and in every scope's file, which is how a
 * client knows to run it once. The launcher is sourced, not run, to save starting a second shell.
 */
export function entryCommand(kind: Realm["kind"], client: ClientName, event: string, start: string): string {
  const missing = (what: string, cure: string): string => `echo 'kit: ${what} is missing. Run: ${cure}' >&2; exit 1`;
  if (kind === "user") {
    const absent = missing("kit/user.sh", "kit install --scope user");
    return `[ -f ${USER_LAUNCHER} ] || { ${absent}; }; set -- ${client} ${event}; . ${USER_LAUNCHER} ${REDIRECT}`;
  }
  return [
    `d=${start}; until [ -f "$d/${PROJECT_LAUNCHER}" ]; do`,
    `if [ -f "$d/.claude/kit.json" ] || [ -f "$d/.claude/kit.local.json" ]; then ${missing(PROJECT_LAUNCHER, "kit install")};`,
    // With no config either, this is a branch that does not use kit, and the entry is a leftover in local settings.
    `elif [ -d "$d/.git" ] || [ "$d" = "\${d%/*}" ]; then exit 0; fi; d=\${d%/*}; done;`,
    `set -- ${client} ${event} "$d"; . "$d/${PROJECT_LAUNCHER}" ${REDIRECT}`,
  ].join(" ");
}

/** Sourcing the launcher is the mark of kit's own entries. Clients drop or strip any other mark. */
export function isKitCommand(command: unknown): boolean {
  return typeof command === "string" && /\/kit\/(?:project|user)\.sh" 3>&1 1>&2$/.test(command);
}

export function launcherPath(realm: Realm): string {
  return join(realm.dir, "kit", `${realm.kind}.sh`);
}

export function launcherText(kind: Realm["kind"]): string {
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
  claude-code:PreToolUse) kit_decide ask ;;
  *:PreToolUse | *:PreSkillShellCommand) kit_decide deny ;;
  *:PermissionRequest)
    printf '{"hookSpecificOutput":{"hookEventName":"%s","decision":{"behavior":"deny","message":"%s"}}}\n' "$kit_event" "$kit_why" ;;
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
