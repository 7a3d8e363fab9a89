// A PowerShell value is a list of items. Each is text, of which some parts may be unknown.
import type { Scope } from "../shell/analysis.ts";
import { isWindows } from "../paths.ts";
import { homeFolder } from "../resolve-path.ts";
import type { WordPart } from "../shell/types.ts";
import { isKnown, joinValues, literal, sourcesOf, textOf, toWord, unknownPart, type Value } from "../shell/word.ts";
import type { Block } from "./syntax/nodes.ts";

/** An unknown part that stands for something other than text. */
export interface Thing extends WordPart {
  block?: Block;
  table?: ReadonlyMap<string, Items>;
  /** The .NET type that it is, or is an instance of. */
  type?: string;
  /** It is true, or with `negated` false, if there is a file at this path. */
  test?: { path: string; negated: boolean };
  /** The text that a script block was made from. */
  code?: Value;
  /** It is a line that was split at `=`. */
  isPair?: boolean;
}

export type Items = readonly Value[];

export const known = (text: string): Value => [literal(text)];
export const thing = (text: string, fields: Partial<Thing>): Value => [{ ...unknownPart(text), ...fields }];
export const thingIn = (item: Value | undefined): Thing | undefined => (item?.length === 1 ? item[0] : undefined);
/** Unknown text that can only be part of a file's name, such as a number or a date. */
export const someName = (text: string): Value => [{ kind: "name", text }];

/** The text of a single item that is all known. */
export function knownText(items: Items): string | undefined {
  return items.length === 1 && items[0]?.every(isKnown) ? textOf(items[0]) : undefined;
}

/** An unknown result, which still tells whose output went into it. */
export function derived(text: string, items: Items): Value {
  const sources = [...new Set(items.flat().flatMap(({ from }) => (from ? [from] : [])))];
  return sources.length > 0 ? sources.map((from) => ({ ...unknownPart(text), from })) : [unknownPart(text)];
}

export const pair = (lines: Items): Value => derived("$(…)", lines).map((part): Thing => ({ ...part, isPair: true }));

/** The scope of a program whose stdin is these items. */
export function fed(scope: Scope, items: Items): Scope {
  const value = [...joinValues(items, "\n"), literal("\n")];
  return { ...scope, stdin: { value, from: sourcesOf(value) }, source: { heredoc: toWord(value) } };
}

export function withHome(item: Value): Value {
  const [first, ...rest] = item;
  if (first?.kind !== "literal" || !/^~(?:[\\/]|$)/.test(first.text)) return item;
  const home = homeFolder();
  return [home ? literal(home) : unknownPart("~"), literal(first.text.slice(1)), ...rest];
}

export function withGlobs(item: Value): Value {
  return item.flatMap((part) => {
    if (part.kind !== "literal") return part;
    // A bracket is left as text: it is far more often in a name, such as `[id].tsx`.
    return part.text.split(/([*?]+)/).map((text, at): WordPart => ({ kind: at % 2 ? "glob" : "literal", text }));
  });
}

/** A path as a cmdlet takes it, with forward slashes. Away from Windows, a drive is where WSL mounts it. */
export function asPath(item: Value, wildcards = true): Value {
  const parts = withHome(toWord(item).parts).map((part, at) => {
    if (!isKnown(part)) return part;
    let text = part.text.replaceAll("\\", "/");
    if (at > 0) return { ...part, text };
    text = text.replace(/^(?:[\w.]+\/)?FileSystem::/i, "").replace(/^\/\/\?\/(?=[a-z]:)/i, "");
    if (!isWindows) text = text.replace(/^([a-z]):\/?/i, (_, drive: string) => `/mnt/${drive.toLowerCase()}/`);
    return { ...part, text };
  });
  if (/^nul:?$/i.test(textOf(parts))) return known("/dev/null");
  return toWord(wildcards ? withGlobs(parts) : parts).parts;
}

export const joinPath = (items: Items): Value => items.flatMap((item, at) => (at > 0 ? [literal("/"), ...item] : item));

/** For a path such as `Env:\PATH` or `HKLM:\Software`, which names no file: its drive in lower case, and the rest. */
export function onOtherDrive(item: Value): { drive: string; rest: string } | undefined {
  const [, drive, rest = ""] =
    /^(env|hk\w+|registry|variable|function|alias|cert|wsman)::?[\\/]?(.*)/is.exec(textOf(item)) ?? [];
  return drive ? { drive: drive.toLowerCase(), rest } : undefined;
}
