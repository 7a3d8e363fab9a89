import { chmodSync, existsSync, mkdirSync, type PathLike, readFileSync, renameSync, writeFileSync } from "node:fs";
import { dirname, resolve } from "node:path";
import { realPath } from "@kit/effects/checkout";
import {
  ancestors,
  attempt,
  codeOf,
  homeDir,
  inPrivateFolder,
  isWindows,
  kitHome,
  safeFileName,
  shortHash,
  sleep,
} from "@kit/shared";
import type { Call } from "../types.ts";
import type { Name } from "./names.ts";

/** A checkout, and the private git folder that holds what is known of it. */
export interface Store {
  root: string;
  folder: string;
  /** How long one run of git may take, where a call is waiting. */
  gitMs?: number;
}

/** A repository in the checkout, as the last look found it. */
export interface Repository {
  head?: string;
  stash?: string;
  /** These change when a ref moves, when the index is written, and when it gains or loses a file. */
  refsStamp: string;
  indexTime: number;
  indexSize: number;
  /** How much of HEAD's reflog has been read. */
  logSize: number;
}

/** By the repository's folder. */
export type Heads = Record<Name, string | undefined>;

export interface OpenCall extends Call {
  turn: string;
  started: number;
  kept: boolean;
  /** The commit that each repository had checked out as it began. */
  heads?: Heads;
  /** Its caller asked for content to be kept. */
  asked?: boolean;
}

export interface State {
  format: 1;
  root: string;
  /** When the last look began, by the file system's clock. */
  time: number;
  /** Whether the content of every file in the index is kept. */
  kept: boolean;
  /** A whole call has gone by for which no caller asked for that. */
  unwanted?: boolean;
  /** Each list of patterns, as JSON, with when it was last given. */
  patterns: Record<string, number>;
  /** The patterns that ignored folders were last searched for. */
  searched?: string;
  globalExcludes?: string;
  /** By folder. The checkout's own is `""`. */
  repositories: Record<Name, Repository>;
  wasRepository?: boolean;
  open: OpenCall[];
  /** The running turn of each session whose calls name none. */
  turns: Record<string, string>;
}

/** The store of the checkout that holds a folder. It is found even after that checkout has been deleted. */
export function storeOf(dir: string, { fromBelow = false }: { fromBelow?: boolean } = {}): Store {
  const start = realPath(resolve(dir));
  const isRoot = (folder: string): boolean => {
    if (existsSync(`${folder}/.git`)) return true;
    const store = storeAt(folder);
    return existsSync(store.folder) && (fromBelow || folder === start || readState(store).wasRepository === true);
  };
  const root = ancestors(start).find(isRoot);
  // A repository of dotfiles does not make the whole home folder a project.
  return storeAt(root === undefined || isTooWide(root) ? start : root);
}

export function isTooWide(folder: string): boolean {
  return folder === dirname(folder) || ancestors(realPath(homeDir())).includes(folder);
}

function storeAt(root: string): Store {
  return { root, folder: kitHome("checkpoints", `${safeFileName(root).slice(-40)}-${shortHash(root)}`) };
}

export function readState({ root, folder }: Store): State {
  const state = attempt(() => JSON.parse(readFileSync(`${folder}/state.json`, "utf8")) as State | null);
  if (state?.format === 1) return state;
  return { format: 1, root, time: 0, kept: false, patterns: {}, repositories: {}, open: [], turns: {} };
}

export function headsOf({ repositories }: State): Heads {
  return Object.fromEntries(Object.entries(repositories).map(([folder, { head }]) => [folder, head]));
}

export function replaceFile(file: string, content: string | Buffer): void {
  inPrivateFolder(`${file}.new`, (temporary) => writeFileSync(temporary, content, { mode: 0o600 }));
  renameOver(`${file}.new`, file);
}

/** Windows will not replace a file that is read-only, or that a virus scanner or another kit has open for a moment. */
export function renameOver(from: PathLike, to: PathLike): void {
  for (let waitMs = 1; ; waitMs *= 2) {
    try {
      return renameSync(from, to);
    } catch (error) {
      if (!isWindows || waitMs > 500 || !["EPERM", "EACCES", "EBUSY"].includes(String(codeOf(error)))) throw error;
      attempt(() => chmodSync(to, 0o666));
      sleep(waitMs);
    }
  }
}

/** Makes all that git needs to take the folder for its own. */
export function makeGitFolder({ folder }: Store): void {
  for (const name of ["objects", "refs", "info"]) mkdirSync(`${folder}/${name}`, { recursive: true, mode: 0o700 });
  replaceFile(`${folder}/HEAD`, "ref: refs/heads/none\n");
  // This outranks the project's own attributes.
  replaceFile(`${folder}/info/attributes`, "* -text -filter -ident -working-tree-encoding !diff\n");
}
