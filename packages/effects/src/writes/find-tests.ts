// Runs a `find`'s tests on one path. An answer is undefined where only running it can tell.
import { lstatSync, type Stats } from "node:fs";
import { basename, dirname } from "node:path";
import { listFolder } from "../folders.ts";
import { relative } from "../paths.ts";
import { expressionStart, RUNS, takesValue } from "../shell/find.ts";
import type { FoundPaths } from "../shell/types.ts";
import { matches } from "../shell/wildcards.ts";

type Answer = boolean | undefined;

const both = (a: Answer, b: Answer): Answer => (a === false || b === false ? false : a && b);
const not = (a: Answer): Answer => (a === undefined ? a : !a);
const UNITS: Record<string, number> = { "": 512, b: 512, c: 1, k: 2 ** 10, M: 2 ** 20, G: 2 ** 30 };

/** Whether `find`, started at `root`, which it was given as `spelled`, may act on a path. */
export function findPicks(found: FoundPaths, root: string, spelled: string | undefined, path: string): boolean {
  const { args } = found.command;
  const limit = (flag: string) => (args.includes(flag) ? Number(args[args.indexOf(flag) + 1]) : NaN);
  const depth = path === root ? 0 : relative(root, path).split("/").length;
  if (depth > limit("-maxdepth") || depth < limit("-mindepth")) return false;

  const judge = (one: string) => {
    const below = relative(root, one);
    return evaluate(found, one, below && spelled ? `${spelled.replace(/\/$/, "")}/${below}` : spelled);
  };
  // -prune does nothing in a walk that takes a folder's contents first.
  if (args.includes("-prune") && !args.includes("-delete") && !args.includes("-depth")) {
    for (let up = depth, folder = dirname(path); up > 0; up--, folder = dirname(folder))
      if (judge(folder).pruned) return false;
  }
  return judge(path).acts;
}

function evaluate({ command, position }: FoundPaths, path: string, printed: string | undefined) {
  const { args, words } = command;
  const result = { acts: false, pruned: false };
  let at = expressionStart(args);

  /** Reads up to the closing bracket. `reached` says whether `find` gets this far. */
  function group(reached: Answer): Answer {
    let earlier: Answer = false;
    let passed: Answer = true;
    let negated = false;
    while (at < args.length && args[at] !== ")") {
      const arg = args[at++] as string;
      if (arg === "!" || arg === "-not") negated = !negated;
      else if (arg === "-o" || arg === "-or") [earlier, passed] = [not(both(not(earlier), not(passed))), true];
      else if (arg === ",") [earlier, passed] = [false, true];
      else {
        const here = both(reached, both(not(earlier), passed));
        const answer = arg === "(" ? group(here) : primary(arg, here);
        passed = both(passed, negated ? not(answer) : answer);
        negated = false;
      }
    }
    at++;
    return not(both(not(earlier), not(passed)));
  }

  function primary(arg: string, reached: Answer): Answer {
    if (at - 1 === position) result.acts = reached !== false;
    if (arg === "-prune") result.pruned ||= reached === true;
    if (RUNS.includes(arg)) {
      while (at < args.length && args[at] !== ";" && !(args[at] === "+" && args[at - 1] === "{}")) at++;
      return args[at++] === "+" || undefined;
    }
    const value = takesValue(arg) ? words[at++] : undefined;
    if (/^-(?:a|and|prune|print0?|delete|depth|m..depth|xdev|true)$/.test(arg)) return true;
    return value && !value.known ? undefined : test(arg, value?.text ?? "", path, printed);
  }

  const whole = group(true);
  if (position === undefined) result.acts = whole !== false;
  return result;
}

function test(name: string, value: string, path: string, printed: string | undefined): Answer {
  const [, caseless, kind] = /^-(i?)(name|path|wholename|regex)$/.exec(name) ?? [];
  if (!kind) {
    const stats = lstatSync(path, { throwIfNoEntry: false });
    return stats && testStats(name, value, path, stats);
  }
  const text = kind === "name" ? basename(path) : printed;
  if (text === undefined) return undefined;
  if (kind === "regex") {
    // The dialects differ, but all agree on a plain ending.
    const ending = /(?:\\\.|(?<!\\))\w+$/.exec(value.replace(/\$$/, ""))?.[0].replace("\\", "");
    const endings =
      /\\\.\\?\(([\w|\\]+)\)\$?$/.exec(value)?.[1]?.match(/\w+/g) ?? (value.includes("|") ? [] : [ending]);
    return endings.length > 0 && endings.every((end) => end && !text.toLowerCase().endsWith(end.toLowerCase()))
      ? false
      : undefined;
  }
  if (/[\\(]/.test(value)) return undefined;
  const matched = caseless ? matches(value.toLowerCase(), text.toLowerCase()) : matches(value, text);
  return matched && value.includes("[") ? undefined : matched;
}

function testStats(name: string, value: string, path: string, stats: Stats): Answer {
  if (name === "-type") return stats.isSymbolicLink() ? undefined : value.includes(stats.isDirectory() ? "d" : "f");
  if (name === "-empty")
    return stats.isDirectory() ? Object.values(listFolder(path)).flat().length === 0 : stats.size === 0;
  const [, sign, digits, unit = ""] = /^([+-]?)(\d+)([bckMG]?)$/.exec(value) ?? [];
  const minutes = (Date.now() - stats.mtimeMs) / 60_000;
  const measured = new Map([
    ["-size", Math.ceil(stats.size / (UNITS[unit] ?? 1))],
    ["-mmin", minutes],
    ["-mtime", Math.floor(minutes / 1440)],
  ]).get(name);
  if (measured === undefined || !digits) return undefined;
  return sign === "+" ? measured > +digits : sign === "-" ? measured < +digits : Math.abs(measured - +digits) < 1;
}
