import { resolvePath, startsOf } from "../resolve-path.ts";
import { ANY_NAME, type Env, mergeEnvs, unknownValue, withEnv } from "./env.ts";
import type { ShellWord } from "./types.ts";
import { isPlaced, MAX_PATH, resolveWord, toWord, type Value } from "./word.ts";

export interface Variable {
  /** One for a plain variable, any number for an array or `$@`. Undefined if unknown. */
  values: readonly Value[] | undefined;
  exported?: boolean | undefined;
}

export interface Place {
  cwd: string | undefined;
  possibleCwds: readonly string[] | undefined;
}

/** What is known of a shell at one point of a line. Never changed in place, so that branches can share it. */
export interface State {
  place: Place;
  /** For `cd -`. */
  previous?: Place | undefined;
  /** For `popd`. */
  pushed?: { place: Place; below: State["pushed"] } | undefined;
  variables: ReadonlyMap<string, Variable>;
  /** What the line has put in the environment. */
  env?: Env | undefined;
  /** `set -a`. */
  allexport?: boolean | undefined;
  /** A path at which a test has found no file. */
  absent?: string | undefined;
  /** `set -e`. */
  errexit?: boolean | undefined;
  /** Whether the line gets here: `unlikely` after a `cd` that failed, `never` after `exit` and the like. */
  reached?: "unlikely" | "never" | undefined;
}

/** The states after a command succeeds and after it fails. */
export interface Outcome {
  ok: State;
  failed: State;
}

export const NOWHERE: Place = { cwd: undefined, possibleCwds: undefined };
const MAX_VARIABLES = 100;
const MAX_CWDS = 8;

/** The outcome of a command that leaves the same state whether it succeeds or fails. */
export const either = (state: State): Outcome => ({ ok: state, failed: state });
/** The state after a command whose exit code is not checked. */
export const settle = ({ ok, failed }: Outcome): State => merge(ok, failed);

/** The outcome of a test such as `[ ! -f path ]`. */
export function tested(state: State, words: readonly ShellWord[]): Outcome {
  const negated = words[0]?.text === "!";
  const [operator, file, more] = words.slice(Number(negated));
  const absent = file && !more && /^-[fe]$/.test(operator?.text ?? "") && resolveWord(file, state.place.cwd);
  if (!absent) return either(state);
  return negated ? { ok: { ...state, absent }, failed: state } : { ok: state, failed: { ...state, absent } };
}

export function setVariable(state: State, name: string, values: Variable["values"], exported?: boolean): State {
  const old = state.variables.get(name);
  // Assigning a variable that the shell has inherited, such as PATH, changes it for programs too.
  const passed = exported ?? (old?.exported || state.allexport || state.env?.words[name] || name in process.env);
  const value = values?.length === 1 && values[0] ? toWord(values[0]) : unknownValue(name);
  const changes = name !== "@" && (passed || (exported === false && old?.exported));
  const env = changes ? withEnv(state.env, name, passed ? value : undefined) : state.env;
  // Past the limit a new variable is not stored, which makes it unknown. IFS must be stored, since its absence means
  // the usual splitting.
  if (!old && state.variables.size >= MAX_VARIABLES && name !== "IFS") return { ...state, env };
  const variables = new Map(state.variables).set(name, { values, exported: exported ?? old?.exported });
  return { ...state, variables, env };
}

export function unsetVariable(state: State, name: string): State {
  return { ...setVariable(state, name, undefined, false), env: withEnv(state.env, name, undefined) };
}

export function forgetVariables(state: State): State {
  return { ...state, variables: new Map(), env: withEnv(state.env, ANY_NAME, unknownValue(ANY_NAME)) };
}

/** What a child shell starts with. */
export function childState({ place, variables, env }: State): State {
  return { place, env, variables: new Map([...variables].filter(([, { exported }]) => exported)) };
}

export function moveTo({ cwd, possibleCwds }: Place, folder: ShellWord): Place {
  if (!isPlaced(folder) || folder.text.length + (possibleCwds?.[0]?.length ?? 0) > MAX_PATH) return NOWHERE;
  const starts = startsOf(folder.text, possibleCwds);
  return {
    cwd: folder.glob ? undefined : resolveWord(folder, cwd),
    possibleCwds: starts && [...new Set(starts.map((start) => resolvePath(start, folder.text)))],
  };
}

/** What is still known after either of two branches. Returns `a` itself if `b` makes nothing in it unknown. */
export function merge(a: State, b: State): State {
  if (a === b || b.reached === "never") return a;
  if (a.reached === "never") return b;
  if (a.reached && !b.reached) return merge(b, a);

  // An unlikely branch adds to the possible folders, but leaves the likely one known.
  const preferFirst = a.reached !== b.reached;
  const place = mergePlaces(a.place, b.place, preferFirst);
  const variables = mergeVariables(a.variables, b.variables);
  const previous = preferFirst || a.previous === b.previous ? a.previous : undefined;
  const pushed = preferFirst || a.pushed === b.pushed ? a.pushed : undefined;
  const errexit = a.errexit && b.errexit;
  const absent = a.absent === b.absent ? a.absent : undefined;
  const merged = { ...a, absent, place, variables, previous, pushed, errexit, env: mergeEnvs(a.env, b.env) };
  return (Object.keys(merged) as (keyof State)[]).every((key) => merged[key] === a[key]) ? a : merged;
}

function mergePlaces(a: Place, b: Place, preferFirst: boolean): Place {
  if (a === b) return a;
  const cwd = preferFirst || a.cwd === b.cwd ? a.cwd : undefined;
  const all = a.possibleCwds && b.possibleCwds && [...new Set([...a.possibleCwds, ...b.possibleCwds])];
  const possibleCwds = all && all.length <= MAX_CWDS ? all : undefined;
  return cwd === a.cwd && possibleCwds?.length === a.possibleCwds?.length ? a : { cwd, possibleCwds };
}

function mergeVariables(a: State["variables"], b: State["variables"]): State["variables"] {
  if (a === b) return a;
  const differing = [...a].filter(([name, variable]) => variable.values && !agree(variable, b.get(name)));
  if (b.has("IFS") && !a.has("IFS")) differing.push(["IFS", { values: undefined }]);
  if (differing.length === 0) return a;
  return new Map([...a, ...differing.map(([name]) => [name, { values: undefined }] as const)]);
}

function agree(a: Variable, b: Variable | undefined): boolean {
  if (a === b) return true;
  const [x, y] = [a, b].map((variable) => (variable?.values?.length === 1 ? variable.values[0] : undefined));
  if (!x || !y || x.length !== y.length || x.length > 8 || a.exported !== b?.exported) return false;
  return x.every(({ kind, text }, at) => kind !== "unknown" && kind === y[at]?.kind && text === y[at]?.text);
}
