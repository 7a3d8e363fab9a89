import { relative } from "node:path";
import { shellQuote } from "@kit/effects";
import { checkoutOf, slashed } from "@kit/shared";
import { failAsMissing, REDIRECT, userShCommand } from "../../common/settings/command.ts";
import type { Target } from "../../common/settings/contract.ts";

const LAUNCHER = ".claude/kit/project.sh";

/** The command of kit's entry for an event. Codex trusts it by its text, so never change it. Fix the launcher instead. */
export function commandFor(event: string, { scope, projectDir }: Target): string {
  if (scope === "user") return userShCommand("codex", event);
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
  const inside = pathInCheckout(projectDir);
  return [
    'd=$PWD; until [ -z "$d" ] || [ -e "$d/.git" ]; do d=${d%/*}; done;',
    ...(inside ? [`d=$d/${shellQuote(inside)};`] : []),
    '[ -f "$d/.claude/kit.json" ] || d=$PWD;',
  ].join(" ");
}

function pathInCheckout(projectDir: string | undefined): string {
  return projectDir ? slashed(relative(checkoutOf(projectDir).folders.at(-1) ?? projectDir, projectDir)) : "";
}

/** The same entry for Windows. Codex's trust does not depend on it. */
export function windowsCommandFor(event: string, { scope, projectDir }: Target): string {
  if (scope === "user")
    return inNode(
      "require(path.resolve(process.env.CLAUDE_CONFIG_DIR||os.homedir()+'/.claude','kit/user.cjs'))",
      event,
    );
  const inside = pathInCheckout(projectDir).replaceAll(
    /[^\w/.-]/g,
    (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );
  const code = [
    "const has=(d,f)=>fs.existsSync(d+'/'+f),",
    "up=(d,...l)=>l.some(f=>has(d,f))||d==path.dirname(d)?d:up(path.dirname(d),...l),",
    `c='.claude/kit.json',own=up(process.cwd(),'.git')+'/${inside}',`,
    "d=has(own,c)?own:up(process.cwd(),c,'.claude/kit.local.json','.git/HEAD');",
    "if(has(d,c)||has(d,'.claude/kit.local.json'))require(d+'/.claude/kit/project.cjs')",
  ];
  return inNode(code.join(""), event);
}

/** Codex may give this to PowerShell or to cmd, so `code` holds nothing that either reads between double quotes. */
export function inNode(code: string, event: string): string {
  return `node -e "${code}" codex ${event}`;
}
