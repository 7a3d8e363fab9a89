import { join } from "node:path";
import { PROJECT_LAUNCHER, SETTINGS, SPARE_FOLDER } from "@kit/clients/settings";
import { ENGINE_FOLDER } from "@kit/host/versions";
import type { Setup } from "./setup.ts";
import { CHECKSUMS } from "./vendor/engine-changes.ts";

export function launcherPath(setup: Setup): string {
  return join(setup.dir, "kit", `${setup.kind}.sh`);
}

export function spareLauncherPath(setup: Setup): string {
  return join(setup.dir, SPARE_FOLDER, PROJECT_LAUNCHER);
}

/** The shell script that every entry sources. It finds kit and starts it, or else answers in its place. */
export function launcherText(kind: Setup["kind"]): string {
  return kind === "user" ? USER_SCRIPT : PROJECT_SCRIPT;
}

const scriptStart = (kind: string): string => `\
kit_client=$1 kit_event=$2 kit_project=$3 kit_line_end=
[ -z "$kit_line_end" ] || { echo "kit: its launcher was saved with CRLF line ends. Run: kit install" >&2; exit 1; } # (takes the CR)
kit_try() {
  if [ -f "$1/forwards-to" ]; then
    IFS= read -r kit_to <"$1/forwards-to"
    case $kit_to in ../*) set -- "$1/$kit_to" ;; *) set -- "$kit_to" ;; esac
  fi
  [ -f "$1/dist/hook.cjs" ] && command -v node >/dev/null || return
  set -- "$1/dist/hook.cjs"
  # The shell resolves this path's links, since Node is slow to.
  [ -d "$PWD" ] && CDPATH= cd -P "\${1%/*}" && set -- --preserve-symlinks-main "$PWD/hook.cjs" && cd "$OLDPWD"
  # kit leaves this file where a roomier heap, which spares a call a garbage collection, does not cost Node its code cache.
  [ -f "\${CLAUDE_CONFIG_DIR:-$HOME/.claude}/kit/cache/roomy-heap" ] && set -- --min-semi-space-size=4 "$@"
  exec node "$@" ${kind} "$kit_client" "$kit_event" "$kit_project"
}`;

/** An agent reads this message too, and would otherwise install the unrelated npm package `kit`. */
const GET_KIT = "install kit from its own repository (on npm the name is someone else's)";

/** The branches of the `case` below for the replies that clients have of their own. */
const CLIENT_REPLIES = SETTINGS.flatMap(({ client, repliesWithoutKit = {} }) =>
  Object.entries(repliesWithoutKit).map(
    ([event, code]) => `  ${client.name}:${event})\n${code.replaceAll(/^/gm, "    ")} ;;`,
  ),
).join("\n");

const whenNotFound = (
  cure: string,
  configs: string,
): string => String.raw`# Not found. A guard that cannot run holds the call; anything else is a warning.
cat >/dev/null
kit_why="kit was not found, so its hooks cannot run. ${cure}"
command -v node >/dev/null || kit_why="node is not on PATH, so kit's hooks cannot run. Install Node 20.19 or later."
kit_decide() {
  printf '{"hookSpecificOutput":{"hookEventName":"%s","permissionDecision":"%s","permissionDecisionReason":"%s"}}\n' "$kit_event" "$1" "$kit_why"
}
# Hooks that run only after a call have this entry too, for a look at the files. It guards nothing.
if [ "$kit_event" = PreToolUse ] && grep -qs '"PostToolUse' ${configs} && ! grep -qs '"PreToolUse"' ${configs}; then exit 0; fi
case $kit_client:$kit_event in
${CLIENT_REPLIES}
  *:PreToolUse | *:PreSkillShellCommand) kit_decide deny ;;
  # With no decision, the client shows its own prompt.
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
${scriptStart("project")}
kit_search() {
  kit_dir=$1
  while :; do
    kit_try "$kit_dir/${ENGINE_FOLDER}"
    kit_try "$kit_dir/node_modules/@kit/cli"
    kit_try "$kit_dir/node_modules/kit-monorepo/dist"
    if [ -d "$kit_dir/.git" ] || [ "$kit_dir" = "\${kit_dir%/*}" ]; then break; fi
    kit_dir=\${kit_dir%/*}
  done
  kit_try "$1/.claude/node_modules/@kit/cli"
  # Yarn's Plug'n'Play has no node_modules.
  [ -d "$kit_dir/.yarn/unplugged" ] || return
  kit_try "$(find "$kit_dir/.yarn/unplugged" -maxdepth 1 -name '@kit-cli-*')/node_modules/@kit/cli"
}

kit_search "$kit_project"
# A linked worktree borrows the main checkout's kit.
kit_git=$(git -C "$kit_project" rev-parse --path-format=absolute --git-common-dir 2>/dev/null) &&
  kit_search "\${kit_git%/*}/$(git -C "$kit_project" rev-parse --show-prefix)"
# A global install.
kit_bin=$(command -v kit) && kit_bin=$(readlink -f "$kit_bin") && kit_try "\${kit_bin%/dist/*}"
# pnpm puts a script on PATH, where the others put a link.
[ -f "$kit_bin" ] && kit_bin=$(grep '^# cmd-shim-target=' "$kit_bin") && kit_bin=\${kit_bin#*=} && kit_try "\${kit_bin%/dist/*}"
kit_try "\${CLAUDE_CONFIG_DIR:-$HOME/.claude}/node_modules/@kit/cli"

kit_cure="If the project's package.json lists kit, run npm install (or your package manager's). If not, ${GET_KIT} and run: kit install"
[ ! -f "$kit_project/${CHECKSUMS}" ] || kit_cure="The project's vendored engine is missing. Run: git restore .claude/kit/node_modules"
${whenNotFound("$kit_cure", '"$kit_project"/.claude/kit*.json')}`;

const USER_SCRIPT = `\
# Hands the event to this user's kit, never to a project's. kit install rewrites this file.
${scriptStart("user")}

kit_dir=\${CLAUDE_CONFIG_DIR:-$HOME/.claude}
kit_try "$kit_dir/node_modules/@kit/cli"

${whenNotFound(`To mend that, ${GET_KIT} and run: kit install --scope user`, '"$kit_dir/kit.json"')}`;

/** A plugin's launcher. Its third argument is its own folder, which holds the engine. */
export const PLUGIN_SCRIPT: string = `\
# Hands the event to the engine beside this file. kit build rewrites it.
${scriptStart("plugin")}

# Python would leave its caches in the plugin's folder.
export PYTHONDONTWRITEBYTECODE=1 KIT_PLUGIN_DIR="\${kit_project%/*}"
kit_try "$kit_project"

${whenNotFound("Install the plugin again.", '"$kit_project/kit.json"')}`;
