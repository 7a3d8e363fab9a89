import { MAX_DEPTH, tooDeep } from "./analysis.ts";
import { list } from "./arguments.ts";
import type { FoundPaths, ShellCommand, ShellWord } from "./types.ts";
import { toWord } from "./word.ts";

export interface FindAction {
  /** `-delete`, `-print`, `-exec` and so on. */
  action: string;
  /** The command of an `-exec`. */
  words: ShellWord[];
  found: FoundPaths;
}

type Filter = Pick<FoundPaths, "names" | "paths" | "filtered">;

const ANY: Filter = { names: [], paths: [], filtered: false };
const MAX_ROOTS = 32;
const MAX_ACTIONS = 32;
const MAX_PATTERNS = 64;
export const RUNS: readonly string[] = list("-exec -execdir -ok -okdir");
const PRINTS = list("-print -print0 -ls");
const PICKS_BY_VALUE = /^-(?:[acmB](?:time|min|newer)|newer\w*|size|inum|samefile|links|perm|i?lname)$/;
const OTHERS_WITH_VALUE = /^-(?:(?:max|min)depth|user|group|[ug]id|fstype|regextype|printf|fprint0?|fls|used)$/;

const LEADING_FLAG = /^-(?:[HLPEXdsx]+|O\d|-)$/;

export const takesValue = (arg: string): boolean =>
  /^-(?:i?(?:name|path|wholename|regex)|x?type)$/.test(arg) || PICKS_BY_VALUE.test(arg) || OTHERS_WITH_VALUE.test(arg);

/** Where the tests and actions begin, after the flags and the roots. */
export function expressionStart(args: readonly string[]): number {
  let at = 0;
  while (LEADING_FLAG.test(args[at] ?? "")) at++;
  while (at < args.length && !/^(?:-.|[(!]$)/.test(args[at] as string)) at++;
  return at;
}

/** What a `find` does, and to which paths. With no action, that is `-print`. */
export function findActions(command: ShellCommand): FindAction[] {
  const { words, args } = command;
  let at = expressionStart(args);
  const roots = words.slice(0, at).filter(({ text }) => !LEADING_FLAG.test(text));
  if (roots.length === 0) roots.push(toWord("."));
  // Each action lists every root. To bound that product, roots and actions past their limits are reported as unknown.
  const unknown = toWord([{ kind: "unknown", text: "…" }]);
  if (roots.length > MAX_ROOTS) roots.splice(MAX_ROOTS, Infinity, unknown);

  const actions: FindAction[] = [];
  const act = (action: string, filter: Filter, position?: number, run: ShellWord[] = []) =>
    actions.push({
      action,
      words: run,
      found: { roots: actions.length < MAX_ACTIONS ? roots : [unknown], command, position, ...filter },
    });

  /** Reads tests up to the closing bracket. Returns what is known of a path that passes them. */
  function group(outer: Filter, depth: number): Filter {
    if (depth > MAX_DEPTH) throw tooDeep();
    let earlier: Filter | undefined;
    let filter = outer;
    let negated = false;
    while (at < args.length) {
      const arg = args[at++] as string;
      if (arg === ")" && depth > 0) break;
      if (arg === "!" || arg === "-not") {
        negated = !negated;
        continue;
      }
      if (arg === "-o" || arg === "-or" || arg === ",") {
        earlier = earlier ? union(earlier, filter) : filter;
        filter = outer;
      } else {
        const narrowed = arg === "(" ? group(filter, depth + 1) : primary(arg, filter);
        if (!negated) filter = narrowed;
      }
      negated = false;
    }
    return earlier ? union(earlier, filter) : filter;
  }

  function primary(arg: string, filter: Filter): Filter {
    if (RUNS.includes(arg)) {
      const start = at;
      while (at < args.length && args[at] !== ";" && !(args[at] === "+" && args[at - 1] === "{}")) at++;
      act(arg, filter, start - 1, words.slice(start, at++));
    } else if (arg === "-delete" || PRINTS.includes(arg)) {
      act(arg, filter, at - 1);
    } else if (/^-i?(?:name|path|wholename|regex)$/.test(arg)) {
      const pattern = words[at++];
      if (!pattern || !pattern.parts.some(({ kind, text }) => kind !== "unknown" && /[^*?./]/.test(text)))
        return filter;
      return { ...filter, [/^-i?name$/.test(arg) ? "names" : "paths"]: [pattern.text], filtered: true };
    } else if (arg === "-type" || arg === "-xtype") {
      if (!/[fd]/.test(args[at++] ?? "f")) return { ...filter, filtered: true };
    } else if (arg === "-empty" || PICKS_BY_VALUE.test(arg)) {
      if (arg !== "-empty") at++;
      return { ...filter, filtered: true };
    } else if (OTHERS_WITH_VALUE.test(arg)) {
      at++;
    }
    return filter;
  }

  const whole = group(ANY, 0);
  if (actions.length === 0 && !args.includes("-printf")) act("-print", whole);
  return actions;
}

function union(a: Filter, b: Filter): Filter {
  if (a.names.length + a.paths.length + b.names.length + b.paths.length > MAX_PATTERNS) return ANY;
  const both = (x: string[], y: string[]) => (x.length > 0 && y.length > 0 ? [...new Set([...x, ...y])] : []);
  return { names: both(a.names, b.names), paths: both(a.paths, b.paths), filtered: a.filtered && b.filtered };
}

export const isPrint = ({ action }: FindAction): boolean => action.startsWith("-print");
