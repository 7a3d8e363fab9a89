import { relative, resolve, sep } from "node:path";
import { pathMatcher } from "@kit/effects";
import { isMarkdownFile } from "./definition.ts";
import type { MarkdownFormat } from "./types.ts";

/** Whether gitignore-style patterns match a path. Both are relative to `root`, and nothing outside it matches. */
export function matchesFilePatterns(path: string, patterns: readonly string[], root: string = process.cwd()): boolean {
  return pathMatcher(patterns)(shortPath(path, root));
}

/** Tests whether a path is one of a format's files. */
export function coverageOf(format: MarkdownFormat, root: string): (path: string) => boolean {
  const matches = pathMatcher(format.files);
  return (path) => isMarkdownFile(path) && matches(shortPath(path, root));
}

export function shortPath(path: string, root: string): string {
  return relative(root, resolve(root, path)).replaceAll(sep, "/");
}
