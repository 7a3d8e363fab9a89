import { existsSync, readdirSync } from "node:fs";
import { basename } from "node:path";
import { join } from "./paths.ts";

/** A folder's entries, by name. */
export interface Listing {
  files: string[];
  folders: string[];
  links: string[];
}

/**
 * Tools fill these folders. Searching them would make `rm -rf node_modules` slow, and a protected name inside would get
 * it denied.
 */
export const NOT_SEARCHED: readonly string[] = ["node_modules", ".git", ".venv", "site-packages"];

/** The usual names of the folders that a build or a test run fills. */
export const BUILT: RegExp =
  /^(?:_?build|dist|out|target|obj|coverage|te?mp|venv|cdk\.out|storybook-static|\.(?:next|nuxt|output|svelte-kit|turbo|cache|parcel-cache|angular|astro|open-next|serverless|aws-sam|terraform|gradle|build|tox|tmp))$/;

/** Empty if the folder cannot be read. */
export function listFolder(folder: string): Listing {
  const listing: Listing = { files: [], folders: [], links: [] };
  try {
    for (const entry of readdirSync(folder, { withFileTypes: true }))
      (entry.isFile() ? listing.files : entry.isDirectory() ? listing.folders : listing.links).push(entry.name);
  } catch {
    // The command could not read it either.
  }
  return listing;
}

/** What is looked for in a folder. It may hold 200,000 files, so nearly all must be passed over by name alone. */
export interface Search {
  /** How many levels of a folder are searched. */
  depthOf(folder: string): number;
  /** Whether any of these names could matter. Each has a slash on both sides. */
  hasCandidate(names: string): boolean;
  /** Whether a folder's files could matter whatever they are called. */
  wantsAll(folder: string): boolean;
  list(folder: string): PackedListing;
}

/** With its files' names in one text, `/a/b/`, which is far cheaper to keep and to search than a list. */
export type PackedListing = Omit<Listing, "files"> & {
  names: string;
  /** The last search that found no candidate here or below. A move searches a folder twice. */
  passedOverBy?: Search;
};

export function packedListing(folder: string): PackedListing {
  const { files, folders, links } = listFolder(folder);
  return { names: `/${files.join("/")}/`, folders, links };
}

/** The files under `top` that could matter, relative to it. With `destination`, those that could once copied there. */
export function* filesUnder(top: string, levels: number, search: Search, destination: string = top): Generator<string> {
  if (levels === 0 || NOT_SEARCHED.includes(basename(top))) return;
  const [first, wantsAll] = [search.list(top), search.wantsAll(destination)];
  const isOverlaid = destination !== top && existsSync(destination);
  if (first.passedOverBy === search && !wantsAll && !isOverlaid) return;
  let hasCandidates = false;

  const queue = [{ below: "", level: 1, all: wantsAll, exists: isOverlaid }];
  for (const { below, level, all, exists } of queue) {
    const { names, folders, links } = below ? search.list(top + "/" + below) : first;
    // A copy is written through any link that is in its way.
    const there = exists ? search.list(destination + "/" + below) : undefined;
    const linked = there?.links.length ? new Set(there.links) : undefined;
    if (all || linked || links.length > 0 || search.hasCandidate(names)) {
      hasCandidates = true;
      for (const name of names.split("/"))
        if (name && (all || linked?.has(name) || search.hasCandidate(`/${name}/`))) yield below + name;
      for (const name of links) yield below + name;
    }
    if (level >= levels || folders.length === 0) continue;
    const present = new Set(there?.folders);
    for (const name of folders) {
      if (NOT_SEARCHED.includes(name)) continue;
      const isCandidate = search.hasCandidate(`/${name}/`);
      hasCandidates ||= isCandidate;
      const wanted = all || linked?.has(name) || (isCandidate && search.wantsAll(join(destination, below, name)));
      queue.push({ below: below + name + "/", level: level + 1, all: wanted, exists: present.has(name) });
    }
  }
  if (!hasCandidates) first.passedOverBy = search;
}
