import { WHY } from "@kit/clients/settings";
import { LAUNCHER_MISSING, type LauncherKind, REASONS, REPLIES } from "./replies.ts";

const quote = (text: string): string => `'${text.replaceAll("'", "''")}'`;
const exists = (path: string): string => `(Test-Path -LiteralPath "${path}")`;
const fail = (text: string): string => `[Console]::Error.WriteLine(${quote(text)}); exit 1`;

const CONFIGS: Record<LauncherKind, string> = { project: "$d/.claude", user: "$d/..", plugin: "$d" };

/** A project on the way here has a config, so its guards must not be passed over. */
const INNER_PROJECT = `for ($p = $env:CLAUDE_PROJECT_DIR; $p.Length -gt $d.Length; $p = Split-Path $p) { if ${exists("$p/.claude/kit.json")} { ${fail(LAUNCHER_MISSING)} } }`;

const SPARE = [
  `if ${exists("$d/.claude/kit.json")} { ${fail(LAUNCHER_MISSING)} }`,
  "# On a branch without kit or local hooks, only an outer project has hooks to run.",
  `$p = $d; do { $p = if (!${exists("$p/.git/HEAD")}) { Split-Path $p } } while ($p -and !${exists("$p/.claude/kit/project.ps1")})`,
  `$isIdle = !${exists("$d/.claude/kit.local.json")}; if ($isIdle -and !$p) { exit 0 }`,
];

/**
 * What an entry runs in PowerShell 5.1 or later, with `$d` set. It is run a line at a time, so each line is a whole
 * statement and none is empty.
 */
export function powerShellLauncher(kind: LauncherKind, name: string): string {
  const replies = Object.entries(REPLIES).flatMap(([key, { reply, ifGuarded }]) =>
    ifGuarded ? [] : `${quote(key)} = ${quote(JSON.stringify(reply).replaceAll(WHY, REASONS.node))}`,
  );
  const script = kind === "project" ? `$d/.claude/kit/${name}.cjs` : `$d/${name}.cjs`;
  const configs = `"${CONFIGS[kind]}/kit.json", "${CONFIGS[kind]}/kit.local.json"`;
  const run = [
    `if (Get-Command node -CommandType Application -ErrorAction Ignore) { $global:LASTEXITCODE = 1; node "${script}" $entry.Name $entry.Value; exit $LASTEXITCODE }`,
    `$replies = @{ ${replies.join("; ")} }`,
    `foreach ($key in $entry.Name, '*') { $reply = $replies["$($key):$($entry.Value)"]; if ($reply) { $reply; exit 0 } }`,
    `if ($entry.Value -eq 'WorktreeCreate' -or (Get-Content -LiteralPath ${configs} -ErrorAction Ignore) -match '"onFailure": *"block"') { ${fail(REASONS.node)} }`,
    `${quote(JSON.stringify({ systemMessage: REASONS.node }))}; exit 0`,
  ];
  const lines = [
    `# Hands the event to ${name}.cjs, or answers when there is no Node. It is run a line at a time. kit rewrites this file.`,
    String.raw`$entry = Get-Variable | Where-Object Description -eq '\'`,
    ...(kind === "project" ? [INNER_PROJECT] : []),
    ...(name === kind ? run : [...SPARE, ...run.map((line) => `if (!$isIdle) { ${line} }`)]),
  ];
  return `${lines.join("\n")}\n`;
}
