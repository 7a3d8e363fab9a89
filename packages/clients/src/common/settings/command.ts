import type { ClientName } from "@kit/types/config";

/** The name, in `.claude/kit`, of the launchers that git ignores. They stay when a branch from before kit is checked out. */
export const SPARE_LAUNCHER = "spare";

/** kit replies on descriptor 3, so that nothing a hook prints can reach the client. */
export const REDIRECT = "3>&1 1>&2";

/** Fails the entry, which holds the action if it is a guard's. */
export function failAsMissing(what: string, cure: string): string {
  return `echo 'kit: ${what} is missing. Run: ${cure}' >&2; exit 1`;
}

/**
 * One line that both sh and PowerShell can run, each its own code. `set` is a command of both, and hands the client
 * and the event on: as `$1` and `$2`, or as a variable with the description `\`. Then sh reads `\''` as the start of
 * a string, which hides PowerShell's code, so that code must hold no `'`. PowerShell reads the rest as a comment.
 */
export function forBothShells(client: ClientName, event: string, powershell: string, sh: string): string {
  return String.raw`set ${client} ${event} -d \'';${powershell} #';${sh}`;
}

/** A line from {@link forBothShells}, with each shell's code changed. */
export function rewriteShells(command: string, change: (code: Shells) => Shells): string {
  const [, client, event = "", powershell = "", sh = ""] =
    /^set (\S+) (\w+) -d \\'';(.*?) #';(.*)$/.exec(command) ?? [];
  const changed = change({ powershell, sh });
  return forBothShells(client as ClientName, event, changed.powershell, changed.sh);
}

type Shells = Record<"powershell" | "sh", string>;

/** PowerShell code that runs the launcher `name` in the folder `$d`. Read as text, it is under no execution policy. */
export function runInPowerShell(name: string): string {
  return `gc -LiteralPath "$d/${name}.ps1"|iex;exit 1`;
}

/** The user's entry for sh alone. The launcher is sourced, not run, to save starting a second shell. */
export function userShCommand(client: string, event: string): string {
  const launcher = '"${CLAUDE_CONFIG_DIR:-$HOME/.claude}/kit/user.sh"';
  const absent = failAsMissing("kit/user.sh", "kit install --scope user");
  return `[ -f ${launcher} ] || { ${absent}; }; set -- ${client} ${event}; . ${launcher} ${REDIRECT}`;
}

/** The command of the user's entry. */
export function userCommand(client: ClientName, event: string): string {
  const powershell = `$d=$env:CLAUDE_CONFIG_DIR;if(!$d){$d="$HOME/.claude"};$d+="/kit";${runInPowerShell("user")}`;
  return forBothShells(client, event, powershell, userShCommand("$1", "$2"));
}

/**
 * The command of a project's entry, which walks up from the folder in `variable` and runs each launcher that it meets.
 * A launcher exits, unless it is a spare with nothing to run. The text is the same on every machine and in every
 * scope's file, which is how a client knows to run it once. Clients show it to people, so it is kept short.
 */
export function projectCommand(
  client: ClientName,
  event: string,
  variable: string,
  shStart = `\${${variable}:-$PWD}`,
): string {
  const powershell = `for($d=$env:${variable};$d;$d=Split-Path $d){gci -l $d/.claude/kit *.ps1 -ea 0|gc|iex}throw`;
  const sh = [
    `s=${shStart};d=$s/;until [ "$d" = "\${d%/*}" ];do d=\${d%/*};k=$d/.claude/kit;set $1 $2 "$d";`,
    `for f in project ${SPARE_LAUNCHER};do f=$k/$f.sh;[ -f "$f" ]&&. "$f" 3>&1;done;`,
    // With no config, this is a branch that does not use kit, and the entry is a leftover in local settings.
    // `cd` fails, and says where, if the starting folder is gone or a config had no launcher.
    '[ -f "$k.json" ]&&s=$f;done;cd "$s"||! echo Run: kit install>&2',
  ];
  return forBothShells(client, event, powershell, sh.join(""));
}

/** kit knows its own entries by their command, since clients reject or remove any key that could mark them. */
export function isKitCommand(command: unknown): boolean {
  return (
    typeof command === "string" &&
    /\/kit\/(?:project|user)\.sh" 3>&1 1>&2$|^set \S+ \w+ -d \\'';.*;k=\$(?:d|\{d-\})\/\.claude\/kit;/.test(command)
  );
}
