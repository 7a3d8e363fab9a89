import { relative, resolve, sep } from "node:path";
import { pathMatcher } from "@kit/effects";
import { isMarkdownFile } from "./definition.ts";
import type { MarkdownFormat } from "./types.ts";

/** Whether gitignore-style patterns match a path. Both are relative to `root`, and nothing outside it matches. */
export function matchesFilePatterns(path: string, patterns: readonly string[], root: string = process.cwd()): boolean {
  return pathMatcher(patterns)(shortPath(path, root));
}

export function covers(format: MarkdownFormat, path: string, root: string): boolean {
  return isMarkdownFile(path) && matchesFilePatterns(path, format.files, root);
}

export function shortPath(path: string, root: string): string {
  return relative(root, resolve(root, path)).replaceAll(sep, "/");
}
