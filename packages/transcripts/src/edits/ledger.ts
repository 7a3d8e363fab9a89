import { dirname } from "node:path";
import type { Disk, FileChange } from "@kit/effects";
import picomatch from "picomatch";

/** A change whose files the transcript does not name, or that it does not show to have happened. */
export interface UnresolvedChange {
  kind: FileChange["kind"];
  path: string;
  /** For a move. */
  from?: string;
  /**
   * - `glob`, `folder`: the files are not named. `folder` is also given for what only may be one
   * - `unknown`: a path such as `$FILE`, or the folder of a line too long or deep to read
   * - `failed`: the call failed, before or after this change
   * - `conditional`: it is in a branch of a shell line, which may not have been taken
   */
  reason: "glob" | "folder" | "unknown" | "failed" | "conditional";
}

/** The net effect of some calls: sorted absolute paths, each in one list at most. */
export interface NetChanges {
  newFiles: string[];
  editedFiles: string[];
  deletedFiles: string[];
  unresolved: UnresolvedChange[];
  /** Perhaps another's doing: another call ran at the same time, or this one's end was not seen. Unset if none. */
  uncertainFiles?: string[];
}

/** What a transcript has shown of the disk so far, and what has changed on it. */
export class Ledger {
  readonly #changed = new Map<string, { before: boolean; now: boolean }>();
  readonly #seen = new Map<string, ReturnType<Disk>>();
  /** The paths in `#seen` by their folder, so that a removal costs no more than what it removes. */
  readonly #children = new Map<string, Set<string>>();
  readonly #unresolved = new Map<string, UnresolvedChange>();
  readonly #uncertain = new Set<string>();

  /** The changes for which a record of the present call speaks, so that its text is not heeded. */
  overruled: ((path: string, reason?: UnresolvedChange["reason"]) => boolean) | undefined;

  readonly disk: Disk = (path) => this.#seen.get(path);

  knows(path: string): boolean {
    return this.#seen.has(path);
  }

  /** Records that something is there, and so are the folders above it. */
  see(path: string, what: "file" | "folder"): void {
    this.#seen.set(path, what);
    for (let below = path, above = dirname(path); above !== below; below = above, above = dirname(above)) {
      this.#children.set(above, (this.#children.get(above) ?? new Set<string>()).add(below));
      if (this.#seen.get(above) === "folder") break;
      this.#seen.set(above, "folder");
    }
  }

  apply(change: FileChange): void {
    const { kind, path, from, glob, unknown, folder } = change;
    if (kind === "move" && from && !folder) this.set(from, true, false);
    if (unknown) return this.#report(change, "unknown");
    if (glob) {
      this.#report(change, "glob");
      // The pattern for a `find` leaves its other tests out, so a match proves nothing.
      if (kind !== "delete" || glob.includes("**")) return;
      for (const match of this.#matching(path, glob)) if (folder || this.disk(match) === "file") this.#remove(match);
    } else if (folder) {
      this.#report(change, "folder");
      this.#applyToFolder(change);
    } else if (kind === "delete") this.set(path, true, false);
    else this.set(path, kind === "edit" || this.disk(path) === "file", true);
  }

  /** Only the first change to a path says whether it was there before. */
  set(path: string, before: boolean, now: boolean): void {
    if (!this.overruled?.(path)) this.#changed.set(path, { before: this.#changed.get(path)?.before ?? before, now });
    if (now) this.see(path, "file");
    else this.#seen.set(path, undefined);
  }

  /** Notes a change that may be another's doing. */
  suspect(path: string): void {
    this.#uncertain.add(path);
  }

  /** Notes a change that may not have happened, and leaves the lists as they are. */
  doubt({ kind, path, from }: FileChange, reason: UnresolvedChange["reason"]): void {
    if (this.overruled?.(path, reason) && this.overruled(from ?? path, reason)) return;
    const change = { kind, path, ...(from && { from }), reason };
    this.#unresolved.set(JSON.stringify(change), change);
  }

  result(): NetChanges {
    const list = (before: boolean, now: boolean): string[] =>
      [...this.#changed]
        .flatMap(([path, state]) => (state.before === before && state.now === now ? [path] : []))
        .toSorted();
    const uncertainFiles = [...this.#uncertain].filter((path) => !this.#changed.has(path)).toSorted();
    return {
      newFiles: list(false, true),
      editedFiles: list(true, true),
      deletedFiles: list(true, false),
      unresolved: [...this.#unresolved.values()],
      ...(uncertainFiles.length > 0 && { uncertainFiles }),
    };
  }

  /** Files that were changed earlier go where their folder goes. The rest of what it held is not known. */
  #applyToFolder({ kind, path, from }: FileChange): void {
    const gone = kind === "delete" ? path : from;
    const removed = gone === undefined ? [] : this.#remove(gone);
    if (kind === "delete") return;
    this.see(path, "folder");
    for (const file of removed) this.set(path + file.slice(gone?.length), false, true);
  }

  /** The known paths that a pattern without `**` matches. */
  #matching(path: string, glob: string): string[] {
    const names = path.split("/");
    const fixed = names.findIndex((name) => /[*?[(]/.test(name));
    let paths = [names.slice(0, fixed).join("/") || "/"];
    for (let left = names.slice(fixed).length; left > 0; left--)
      paths = paths.flatMap((folder) => [...(this.#children.get(folder) ?? [])]);
    const matches = paths.length > 0 ? picomatch(glob) : undefined;
    return paths.filter((known) => matches?.(known));
  }

  /** Removes a path with all that is known below it, and gives the changed files among them. */
  #remove(top: string): string[] {
    // A set's iterator also visits what is added on the way.
    const paths = new Set([top]);
    for (const path of paths) {
      for (const child of this.#children.get(path) ?? []) paths.add(child);
      this.#children.delete(path);
      if (this.knows(path)) this.#seen.set(path, undefined);
    }
    const files = [...paths].filter((path) => this.#changed.get(path)?.now);
    for (const path of files) this.set(path, true, false);
    return files;
  }

  #report(change: FileChange, reason: UnresolvedChange["reason"]): void {
    // A file's departure is already in the lists.
    this.doubt(change.from && !change.folder ? { kind: "create", path: change.path } : change, reason);
  }
}
