import { CONTEXT_MARK, CONTEXT_ONLY_VARIABLE } from "@kit/clients";
import { type ReplyWithoutKit, SPARE_LAUNCHER, WHY } from "@kit/clients/settings";
import { PACKAGE_FOLDER } from "@kit/host/versions";
import { CHECKSUMS } from "../vendor/engine-changes.ts";
import { IN_EACH_FOLDER } from "./find-kit.ts";
import { HOOK_RECORD, HOOK_SOURCE, LAUNCHER_MISSING, type LauncherKind, REASONS, REPLIES } from "./replies.ts";
import { RESIDENT_CALL } from "./resident.ts";
import { TIMEKEEPER } from "./timekeeper.ts";

/** The script that an entry sources in sh, with the client, the event and a folder, and its stdout on descriptor 3. */
export function shLauncher(kind: LauncherKind, name: string = kind): string {
  if (kind === "project") return projectScript(name);
  return kind === "user" ? USER_SCRIPT : PLUGIN_SCRIPT;
}

/**
 * Saved with CRLF, the script runs itself again without the CRs. Saved with a BOM, it has the comment above these lines
 * taken for a command, so that comment must hold no `;` or quote.
 */
const readArguments = (ownPath: string): string => String.raw`kit_client=$1 kit_event=$2 kit_project=$3 kit_line_end=
[ -z "$kit_line_end" ] || { eval "$(tr -d '\r' <"${ownPath}")"; exit 1; } # (takes the CR)`;

const scriptStart = (forWindows: string): string => `\
exec >&2
# In Git Bash, descriptor 3 would not reach Node.
case \${OSTYPE-} in msys* | cygwin*) command -v node >/dev/null && exec node "${forWindows}" "$1" "$2" >&3 3>&- ;; esac
# This entry is there only to pass on context that the client dropped, and no hook has given any.
[ -z "$${CONTEXT_ONLY_VARIABLE}" ] || [ -f "\${CLAUDE_CONFIG_DIR:-$HOME/.claude}/kit/${CONTEXT_MARK}" ] || exit 0`;

const defineTry = (kind: LauncherKind): string => `\
${TIMEKEEPER}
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
  # One helper thread starts and ends sooner than four.
  [ -f "\${CLAUDE_CONFIG_DIR:-$HOME/.claude}/kit/cache/roomy-heap" ] && set -- --min-semi-space-size=2 --v8-pool-size=1 "$@"
  set -- "$@" ${kind} "$kit_client" "$kit_event" "$kit_project"
  kit_watch node "$@"
  exec node "$@"
}`;

const FAIL_AS_MISSING = `{ echo "${LAUNCHER_MISSING}" >&2; exit 1; }`;

/** The entry sets `f` to the launcher, and `s` to where it began, or to the missing spare of a project that it has passed. */
const PASSED_ON_THE_WAY = `\
if [ "\${f-}" = "$3/.claude/kit/project.sh" ]; then
  [ "\${s##*/}" != ${SPARE_LAUNCHER}.sh ] || ${FAIL_AS_MISSING}
  # Another repository inside this one has none of its hooks.
  kit_dir=$s
  while [ "\${#kit_dir}" -gt "\${#3}" ]; do
    [ -d "$kit_dir/.git" ] && [ ! "$kit_dir" -ef "$3" ] && exit 0
    kit_dir=\${kit_dir%/*}
  done
fi`;

const SPARE_ONLY = `\
[ ! -f "$3/.claude/kit.json" ] || ${FAIL_AS_MISSING}
# On a branch without kit or local hooks, the entry goes on to look for an outer project.
if [ ! -f "$3/.claude/kit.local.json" ]; then
  [ -d "$3/.git" ] && [ -d "$s" ] && exit 0
  return
fi`;

function replyBranch([key, { reply, ifGuarded, markedBy }]: [string, ReplyWithoutKit]): string {
  const json = JSON.stringify(reply).replaceAll("\\", "\\\\");
  const print = `printf '${json}\\n'${' "$kit_why"'.repeat(json.split(WHY).length - 1)}`;
  const mark = `(umask 077 && mkdir -p "$kit_state" && touch "$kit_state/asked-without-kit-$${markedBy}") 2>/dev/null`;
  return `  ${key})\n    ${markedBy ? `${mark}\n    ` : ""}${ifGuarded ? "kit_is_guarded && " : ""}${print} ;;`;
}

const whenNotFound = (
  why: string,
  configs: string,
): string => String.raw`# Not found. A guard that cannot run holds the call; anything else is a warning.
cat >/dev/null
kit_why="${why}"
command -v node >/dev/null || kit_why="${REASONS.node}"
kit_state=${"${CLAUDE_CONFIG_DIR:-$HOME/.claude}"}/kit/state
kit_is_guarded() { grep -qs '"onFailure": *"block"' ${configs}; }
kit_count() { cat ${configs} 2>/dev/null | tr -d '[:space:]' | grep -Eo "$1" | wc -l; }
# Hooks that run only after a call have this entry too, for a look at the files. It guards nothing, unless a hook has no
# record of its events yet.
if [ "$kit_event" = PreToolUse ] && grep -qs '"PostToolUse' ${configs} && ! grep -qs '"PreToolUse"' ${configs} &&
  [ "$(kit_count '${HOOK_SOURCE}')" -le "$(kit_count '${HOOK_RECORD}')" ]; then exit 0; fi
case $kit_client:$kit_event in
${Object.entries(REPLIES).map(replyBranch).join("\n")}
  *)
    # Failing lets the entry's own onFailure hold the action.
    if [ "$kit_event" = WorktreeCreate ] || kit_is_guarded; then echo "$kit_why" >&2; exit 1; fi
    printf '{"systemMessage":"%s"}\n' "$kit_why" ;;
esac >&3
exit 0
`;

const projectScript = (name: string): string => `\
# Finds kit on this machine and hands it the event. ${name === "project" ? "Commit this file. kit install rewrites it." : "This copy serves local hooks on a branch without kit."}
${readArguments(`$3/.claude/kit/${name}.sh`)}
${name === "project" ? PASSED_ON_THE_WAY : SPARE_ONLY}
${scriptStart(`$3/.claude/kit/${name}.cjs`)}

${RESIDENT_CALL}

${defineTry("project")}
kit_search() {
  # It ends at the repository's top or, in a worktree that is outside any, at the worktree's.
  kit_dir=$1 kit_top=
  until [ -d "$kit_dir/.git" ] || [ "$kit_dir" = "\${kit_dir%/*}" ]; do
    [ -f "$kit_dir/.git" ] && kit_top=$kit_dir
    kit_dir=\${kit_dir%/*}
  done
  if [ -d "$kit_dir/.git" ] || [ -z "$kit_top" ]; then kit_top=$kit_dir; fi
  kit_dir=$1
  while :; do
${IN_EACH_FOLDER.map((place) => `    kit_try "$kit_dir/${place}"`).join("\n")}
    [ "$kit_dir" = "$kit_top" ] && break
    kit_dir=\${kit_dir%/*}
  done
  kit_try "$1/.claude/${PACKAGE_FOLDER}"
  # Yarn's Plug'n'Play has no node_modules.
  [ -d "$kit_dir/.yarn/unplugged" ] || return
  kit_try "$(find "$kit_dir/.yarn/unplugged" -maxdepth 1 -name '@kit-cli-*')/${PACKAGE_FOLDER}"
}

kit_search "$kit_project"
# A linked worktree borrows the main checkout's kit.
kit_git=$(git -C "$kit_project" rev-parse --path-format=absolute --git-common-dir 2>/dev/null) &&
  kit_search "\${kit_git%/*}/$(git -C "$kit_project" rev-parse --show-prefix)"
# A global install.
kit_bin=$(command -v kit) && kit_bin=$(readlink -f "$kit_bin") && kit_try "\${kit_bin%/dist/*}"
# pnpm puts a script on PATH, where the others put a link.
[ -f "$kit_bin" ] && kit_bin=$(grep '^# cmd-shim-target=' "$kit_bin") && kit_bin=\${kit_bin#*=} && kit_try "\${kit_bin%/dist/*}"
kit_try "\${CLAUDE_CONFIG_DIR:-$HOME/.claude}/${PACKAGE_FOLDER}"

kit_why="${REASONS.project}"
[ ! -f "$kit_project/${CHECKSUMS}" ] || kit_why="${REASONS.vendored}"
${whenNotFound("$kit_why", '"$kit_project"/.claude/kit*.json')}`;

const USER_SCRIPT = `\
# Hands the event to the kit of this user, never to that of a project. kit install rewrites this file.
${readArguments("${CLAUDE_CONFIG_DIR:-$HOME/.claude}/kit/user.sh")}
kit_dir=\${CLAUDE_CONFIG_DIR:-$HOME/.claude}
${scriptStart("$kit_dir/kit/user.cjs")}
${defineTry("user")}

kit_try "$kit_dir/${PACKAGE_FOLDER}"

${whenNotFound(REASONS.user, '"$kit_dir/kit.json"')}`;

/** A plugin's launcher. Its third argument is its own folder, which holds the engine. */
const PLUGIN_SCRIPT = `\
# Hands the event to the engine beside this file. kit build rewrites it.
${readArguments("$3/plugin.sh")}
${scriptStart("$3/plugin.cjs")}
${defineTry("plugin")}

# Python would leave its caches in the plugin's folder.
export PYTHONDONTWRITEBYTECODE=1 KIT_PLUGIN_DIR="\${kit_project%/*}"
kit_try "$kit_project"

${whenNotFound(REASONS.plugin, '"$kit_project/kit.json"')}`;
