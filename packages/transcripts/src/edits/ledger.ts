import { dirname, sep } from "node:path";
import type { Disk, FileChange } from "@kit/effects";
import picomatch from "picomatch";

/** A change whose files the transcript does not name. */
export interface UnresolvedChange {
  kind: FileChange["kind"];
  path: string;
  /** For a move. */
  from?: string;
  /** `folder` is also given for what only may be one, and `unknown` for a path such as `$FILE`. */
  reason: "glob" | "folder" | "unknown";
}

/** The net effect of some calls: sorted absolute paths, each in one list at most. */
export interface NetChanges {
  newFiles: string[];
  editedFiles: string[];
  deletedFiles: string[];
  unresolved: UnresolvedChange[];
}

/** What a transcript has shown of the disk so far, and what has changed on it. */
export class Ledger {
  readonly #changed = new Map<string, { before: boolean; now: boolean }>();
  readonly #seen = new Map<string, ReturnType<Disk>>();
  readonly #unresolved = new Map<string, UnresolvedChange>();

  readonly disk: Disk = (path) => this.#seen.get(path);

  knows(path: string): boolean {
    return this.#seen.has(path);
  }

  /** Records that something is there, and so are the folders above it. */
  see(path: string, what: "file" | "folder"): void {
    this.#seen.set(path, what);
    for (let above = dirname(path); this.#seen.get(above) !== "folder"; above = dirname(above))
      this.#seen.set(above, "folder");
  }

  apply(change: FileChange): void {
    const { kind, path, from, glob, unknown, folder } = change;
    if (kind === "move" && from && !folder) this.#set(from, true, false);
    if (unknown) return this.#report(change, "unknown");
    if (glob) {
      this.#report(change, "glob");
      // The pattern for a `find` leaves its other tests out, so a match proves nothing.
      if (kind === "delete" && !glob.includes("**")) this.#removeAll(picomatch(folder ? [glob, `${glob}/**`] : glob));
    } else if (folder) {
      this.#report(change, "folder");
      this.#applyToFolder(change);
    } else if (kind === "delete") this.#set(path, true, false);
    else this.#set(path, kind === "edit" || this.disk(path) === "file", true);
  }

  result(): NetChanges {
    const list = (before: boolean, now: boolean): string[] =>
      [...this.#changed]
        .flatMap(([path, state]) => (state.before === before && state.now === now ? [path] : []))
        .toSorted();
    return {
      newFiles: list(false, true),
      editedFiles: list(true, true),
      deletedFiles: list(true, false),
      unresolved: [...this.#unresolved.values()],
    };
  }

  /** Only the first change to a path says whether it was there before. */
  #set(path: string, before: boolean, now: boolean): void {
    this.#changed.set(path, { before: this.#changed.get(path)?.before ?? before, now });
    if (now) this.see(path, "file");
    else this.#seen.set(path, undefined);
  }

  /** Files that were changed earlier go where their folder goes. The rest of what it held is not known. */
  #applyToFolder({ kind, path, from }: FileChange): void {
    const gone = kind === "delete" ? path : from;
    const removed = gone === undefined ? [] : this.#removeAll((known) => (known + sep).startsWith(gone + sep));
    if (kind === "delete") return;
    this.see(path, "folder");
    for (const file of removed) this.#set(path + file.slice(gone?.length), false, true);
  }

  /** Gives the changed files that were removed. */
  #removeAll(matches: (path: string) => boolean): string[] {
    const known = [...this.#seen].flatMap(([path, what]) => (what && matches(path) ? [path] : []));
    const files = known.filter((path) => this.#changed.get(path)?.now);
    for (const path of known) this.#seen.set(path, undefined);
    for (const path of files) this.#set(path, true, false);
    return files;
  }

  #report({ kind, path, from, folder }: FileChange, reason: UnresolvedChange["reason"]): void {
    // A file's departure is already in the lists.
    const change: UnresolvedChange =
      from && folder ? { kind, path, from, reason } : { kind: from ? "create" : kind, path, reason };
    this.#unresolved.set(JSON.stringify(change), change);
  }
}
