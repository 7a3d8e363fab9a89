// What the reading of a shell line starts from.
import { isWindows } from "../paths.ts";
import { homeFolder, resolvePath, tempFolder } from "../resolve-path.ts";
import type { Analysis, Scope } from "./analysis.ts";
import { NOWHERE, type State, type Variable } from "./state.ts";
import type { ShellOptions } from "./types.ts";
import { walk, walkScript, walkSubshell } from "./walk.ts";
import { literal } from "./word.ts";
import { wrapperTable } from "./wrapper-table.ts";

const BASE_FUEL = 100_000;

export const topScope = (): Scope => ({ depth: -1, wrappers: [], calls: [], traps: [] });

export function startAnalysis(length: number, options: ShellOptions): Analysis {
  const analysis: Analysis = {
    commands: [],
    wrappers: wrapperTable(options.wrappers),
    functions: new Map(),
    files: new Map(),
    folders: new Set(),
    holes: [],
    fuel: BASE_FUEL + 3 * length,
    script: (script, state, scope) => walkScript(analysis, script, state, scope),
    subshell: (script, state, scope) => walkSubshell(analysis, script, state, scope),
    body: (node, state, scope) => walk(analysis, node, state, scope),
  };
  return analysis;
}

export function startState({ cwd, env }: ShellOptions): State {
  const { USERPROFILE, APPDATA, LOCALAPPDATA, TEMP, TMP } = isWindows ? process.env : ({} as NodeJS.ProcessEnv);
  const folders = { USERPROFILE, APPDATA, LOCALAPPDATA, TEMP, TMP };
  const known = { HOME: homeFolder(), TMPDIR: tempFolder(), SHELL: process.env.SHELL || "/bin/sh", ...folders, ...env };
  const variables = new Map<string, Variable>();
  for (const [name, value] of Object.entries(known)) {
    if (value !== undefined) variables.set(name, { values: [[literal(value)]], exported: true });
  }
  const start = cwd && resolvePath(cwd);
  return { place: start ? { cwd: start, possibleCwds: [start] } : NOWHERE, variables };
}
