import { relative } from "node:path";
import { checkoutOf } from "@kit/runtime/host";
import type { Scope } from "@kit/types/config";
import { entryCommand } from "../../launcher.ts";
import type { Place } from "../settings-format.ts";

const CHECKOUT_MARK = "kit_checkout=";

/** The command of kit's entry for an event. */
export function commandFor(event: string, { scope, projectDir }: Place): string {
  if (scope === "user") return entryCommand("user", "codex", event, "$PWD");
  const prelude = scope === "local" && projectDir ? inCheckoutAlone(event, projectDir) : findOwnProject(projectDir);
  return `${prelude} ${entryCommand("project", "codex", event, "$d")}`;
}

/** The user's file holds the user's own entries, and those of any number of checkouts. */
export function owns(command: string, scope: Scope, projectDir: string): boolean {
  return scope === "local" ? command.startsWith(markOf(projectDir)) : !command.startsWith(CHECKOUT_MARK);
}

/**
 * Codex runs the entries of every folder from the checkout's root down, so each must lead to its own project and not
 * to the nearest. With no project in that place, as outside git or after a move, the nearest it is.
 */
function findOwnProject(projectDir: string | undefined): string {
  const inside = projectDir && relative(checkoutOf(projectDir).folders.at(-1) ?? projectDir, projectDir);
  return [
    'd=$PWD; until [ -z "$d" ] || [ -e "$d/.git" ]; do d=${d%/*}; done;',
    ...(inside ? [`d=$d/${quoted(inside)};`] : []),
    '[ -f "$d/.claude/kit.json" ] || d=$PWD;',
  ].join(" ");
}

/** Does nothing in any other folder, or once the project has an entry of its own for the event. */
function inCheckoutAlone(event: string, projectDir: string): string {
  const pass = "cat >/dev/null; exit 0;";
  return [
    `${markOf(projectDir)} cd -P .; d=$PWD; until [ "$d" = "$kit_checkout" ]; do`,
    `if [ -z "$d" ] || [ -e "$d/.git" ]; then ${pass} fi; d=\${d%/*}; done;`,
    `if grep -qs 'set -- codex ${event} ' "$d/.codex/hooks.json"; then ${pass} fi;`,
  ].join(" ");
}

function markOf(projectDir: string): string {
  return `${CHECKOUT_MARK}${quoted(projectDir)};`;
}

function quoted(text: string): string {
  return `'${text.replaceAll("'", String.raw`'\''`)}'`;
}
