import { relative } from "node:path";
import { shellQuote } from "@kit/effects";
import { checkoutOf, slashed } from "@kit/shared";
import { failAsMissing, REDIRECT, userCommand } from "../../common/settings/command.ts";
import type { Target } from "../../common/settings/contract.ts";

const LAUNCHER = ".claude/kit/project.sh";

/** The command of kit's entry for an event. Codex trusts it by its text, so never change it. Fix the launcher instead. */
export function commandFor(event: string, { scope, projectDir }: Target): string {
  if (scope === "user") return userCommand("codex", event);
  return [
    findOwnProject(projectDir),
    `d=$d; until [ -f "$d/${LAUNCHER}" ]; do`,
    `if [ -f "$d/.claude/kit.json" ] || [ -f "$d/.claude/kit.local.json" ]; then ${failAsMissing(LAUNCHER, "kit install")};`,
    'elif [ -d "$d/.git" ] || [ "$d" = "${d%/*}" ]; then exit 0; fi; d=${d%/*}; done;',
    `set -- codex ${event} "$d"; . "$d/${LAUNCHER}" ${REDIRECT}`,
  ].join(" ");
}

/**
 * Codex runs the entries of every folder from the checkout's root down, so each must find its own project and not
 * the nearest one. If its own is not there, as outside git or after a move, it falls back to the nearest.
 */
function findOwnProject(projectDir: string | undefined): string {
  const inside = projectDir && slashed(relative(checkoutOf(projectDir).folders.at(-1) ?? projectDir, projectDir));
  return [
    'd=$PWD; until [ -z "$d" ] || [ -e "$d/.git" ]; do d=${d%/*}; done;',
    ...(inside ? [`d=$d/${shellQuote(inside)};`] : []),
    '[ -f "$d/.claude/kit.json" ] || d=$PWD;',
  ].join(" ");
}
