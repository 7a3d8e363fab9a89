import type { ShellCommand, ShellWord } from "./types.ts";
import { toWord, unknownPart } from "./word.ts";

/** What a line has put in the environment. Never changed in place, so that commands can share it. */
export interface Env {
  words: ShellCommand["envWords"];
  texts: ShellCommand["env"];
}

/** Stands for variables whose names are not known. */
export const ANY_NAME = "*";
export const NO_ENV: Env = { words: {}, texts: {} };
const MAX_NAMES = 100;

export const unknownValue = (name: string): ShellWord => toWord([unknownPart(`$${name}`)]);

export function withEnv(env: Env | undefined, name: string, word: ShellWord | undefined): Env {
  const { words, texts } = env ?? NO_ENV;
  if (name !== ANY_NAME && !Object.hasOwn(words, name) && Object.keys(words).length >= MAX_NAMES)
    return env && ANY_NAME in words ? env : withEnv(env, ANY_NAME, unknownValue(ANY_NAME));
  return { words: { ...words, [name]: word }, texts: { ...texts, [name]: word?.text } };
}

/** Gives these names the values that they had `before`. */
export function restoreEnv(env: Env | undefined, before: Env | undefined, names: readonly string[]): Env {
  const kept = <T>(now: Readonly<Record<string, T>>, old: typeof now) =>
    Object.fromEntries([
      ...Object.entries(now).filter(([name]) => !names.includes(name)),
      ...Object.entries(old).filter(([name]) => names.includes(name)),
    ]);
  const [now, old] = [env ?? NO_ENV, before ?? NO_ENV];
  return { words: kept(now.words, old.words), texts: kept(now.texts, old.texts) };
}

/** A value that differs between two branches is unknown. Returns `a` itself if `b` makes nothing in it unknown. */
export function mergeEnvs(a: Env | undefined, b: Env | undefined): Env | undefined {
  if (a === b) return a;
  const [x, y] = [a ?? NO_ENV, b ?? NO_ENV];
  return Object.keys({ ...x.words, ...y.words })
    .filter((name) => x.words[name]?.known !== false)
    .filter((name) => x.texts[name] !== y.texts[name] || name in x.texts !== name in y.texts)
    .reduce((env, name) => withEnv(env, name, unknownValue(name)), a);
}
