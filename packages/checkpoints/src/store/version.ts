import type { Name } from "./names.ts";

/** A file, link or folder at one time. */
export interface Version {
  /** Its type and all its permission bits. */
  mode: number;
  /** git's name for the content. Content that was not read has a prefix from `UNREAD`, and a hash of size and time. */
  hash: string;
}

/** One difference between two looks. */
export interface Change {
  name: Name;
  time: number;
  before?: Version;
  after?: Version;
  from?: Name;
  /** git put the content here, over what it also had (`clean`) or over work that it did not have (`dirty`). */
  git?: "clean" | "dirty";
  /**
   * Content that is new to the looks but perhaps not new: it was `ignored` until now, is `older` and came from somewhere
   * unseen, or came in part from a `stash` that is gone.
   */
  origin?: "ignored" | "older" | "stash";
  /** The other calls that may have made it. */
  rivals?: { session: string; id: string; turn: string }[];
}

export const UNREAD = { large: "0000000001", unreadable: "0000000002" } as const;
export const NO_HASH: string = "f".repeat(40);

export function whyUnread(version: Version | undefined): keyof typeof UNREAD | undefined {
  if (version?.hash.startsWith(UNREAD.large)) return "large";
  return version?.hash.startsWith(UNREAD.unreadable) ? "unreadable" : undefined;
}

export function hasContent(version: Version | undefined): version is Version {
  return version !== undefined && version.hash !== NO_HASH && !whyUnread(version);
}

export function isLink({ mode }: Version): boolean {
  return (mode & 0o170000) === 0o120000;
}

export function isSame(one: Version | undefined, other: Version | undefined): boolean {
  return one?.hash === other?.hash && one?.mode === other?.mode;
}
