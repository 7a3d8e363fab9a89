import { readdirSync } from "node:fs";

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
