import { existsSync } from "node:fs";
import { gitFolders } from "@kit/effects/checkout";
import { isWindows } from "@kit/shared";
import { LIMITS } from "../limits.ts";
import type { Entry, GitIndex } from "../store/git-index.ts";
import type { Held } from "../store/lock.ts";
import { isFolder, type Name, onlyThese, parentsOf, readable } from "../store/names.ts";
import type { Disk } from "./disk.ts";
import { listFiles, newFileArgs } from "./rules.ts";

export class TooManyFiles extends Error {}

/** Gathers how a checkout differs from its index. */
export class Scan {
  /** What is now at each name that differs. */
  readonly updates: Map<Name, Entry | undefined> = new Map();
  /** The folders that were found to be repositories. */
  readonly repositories: Set<Name> = new Set();
  readonly #held: Held;
  readonly #index: GitIndex;
  readonly #disk: Disk;
  readonly #seen = new Set<Name>();
  #newFolders: Name[] = [];
  #byLowerCase?: Map<string, Name>;

  constructor(held: Held, index: GitIndex, disk: Disk) {
    this.#held = held;
    this.#index = index;
    this.#disk = disk;
  }

  /** One git process, unless its list is given, and one more for each level of new folders. */
  walk(differing?: readonly Name[]): void {
    const others = newFileArgs(this.#held);
    const isThere = existsSync(this.#held.root);
    this.visit(isThere ? (differing ?? listFiles(this.#held, ["--modified", ...others])) : this.#index.under(""));
    while (this.#newFolders.length > 0) {
      const folders = this.#newFolders;
      this.#newFolders = [];
      this.visit(listFiles(this.#held, [...others, ...onlyThese(folders)], this.result()));
    }
  }

  /** `afresh` reads even the files that have not changed. */
  visit(names: readonly Name[], afresh = false): void {
    if (Math.max(this.#index.size, this.updates.size + names.length) > LIMITS.files && this.#isTooMany(names)) {
      const limit = LIMITS.files.toLocaleString("en");
      throw new TooManyFiles(`${this.#held.root} has over ${limit} files. Put what is generated in .gitignore.`);
    }
    for (const name of names) this.#visit(name, afresh);
  }

  result(): GitIndex {
    return this.updates.size > 0 ? this.#index.with(this.updates) : this.#index;
  }

  #isTooMany(names: readonly Name[]): boolean {
    const isNew = (name: Name): boolean => !this.#index.get(name);
    return this.#index.size + [...new Set([...this.updates.keys(), ...names])].filter(isNew).length > LIMITS.files;
  }

  #visit(name: Name, afresh: boolean): void {
    if (this.#seen.has(name)) return;
    this.#seen.add(name);
    const known = this.#index.get(name);
    if (isFolder(name) && this.#isOtherCheckout(name)) return;
    const stats = this.#disk.stat(name);
    const entry = this.#disk.entry(name, afresh && stats !== "denied" ? undefined : known, stats);
    if (entry === known) return;
    this.updates.set(name, entry);
    for (const parent of parentsOf(name)) this.#visit(parent, false);
    if (isWindows && !known) this.#visitOtherCase(name);

    if (isFolder(name)) {
      if (!known) this.#newFolders.push(name);
      // git would follow a link that has taken the folder's place, and find its files unchanged.
      if (!entry) for (const below of this.#index.under(name)) this.#visit(below, false);
    } else if (!entry || !known) this.#visit(`${name}/`, false);
  }

  /** git does not miss the old name of a file that was renamed to another letter case, since Windows still finds it. */
  #visitOtherCase(name: Name): void {
    const lower = (one: Name): string => readable(one).toLowerCase();
    this.#byLowerCase ??= new Map(this.#index.under("").map((one) => [lower(one), one]));
    const old = this.#byLowerCase.get(lower(name));
    if (old) this.#visit(old, false);
  }

  #isOtherCheckout(folder: Name): boolean {
    const path = `${this.#held.root}/${readable(folder).slice(0, -1)}`;
    if (!existsSync(`${path}/.git`)) return false;
    const { own, shared } = gitFolders(path);
    if (own !== shared && shared === gitFolders(this.#held.root).shared) return true;
    this.repositories.add(folder);
    return false;
  }
}
