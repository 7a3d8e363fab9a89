import { relative } from "node:path";
import { shellQuote } from "@kit/effects";
import { checkoutOf } from "@kit/runtime/host";
import { entryCommand } from "../../launcher.ts";
import type { Place } from "../settings-format.ts";

/** The command of kit's entry for an event. */
export function commandFor(event: string, { scope, projectDir }: Place): string {
  if (scope === "user") return entryCommand("user", "codex", event, "$PWD");
  return `${findOwnProject(projectDir)} ${entryCommand("project", "codex", event, "$d")}`;
}

/**
 * Codex runs the entries of every folder from the checkout's root down, so each must lead to its own project and not
 * to the nearest. With no project in that place, as outside git or after a move, the nearest it is.
 */
function findOwnProject(projectDir: string | undefined): string {
  const inside = projectDir && relative(checkoutOf(projectDir).folders.at(-1) ?? projectDir, projectDir);
  return [
    'd=$PWD; until [ -z "$d" ] || [ -e "$d/.git" ]; do d=${d%/*}; done;',
    ...(inside ? [`d=$d/${shellQuote(inside)};`] : []),
    '[ -f "$d/.claude/kit.json" ] || d=$PWD;',
  ].join(" ");
}
