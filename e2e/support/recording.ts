import {
  chmodSync,
  lstatSync,
  mkdirSync,
  readFileSync,
  readlinkSync,
  statSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { dirname, join } from "node:path";

/** A project and a home folder as a released kit left them. Paths start at the folder that holds both. */
export interface Recording {
  commit: string;
  /** The Claude Code session that the hooks' state belongs to. */
  session: string;
  /** What that kit's `logs --json` and `show --json` printed. */
  printed: { logs: object[]; show: { hooks: Record<string, unknown>[] } };
  entries: Record<string, Entry>;
}

type Entry = { link: string } | { mode: string; text: string };

/** The folders that differ between machines: the one that is recorded, and the clone of kit. */
export interface Places {
  root: string;
  clone: string;
}

export const RECORDING = join(import.meta.dirname, "../fixtures/released.json");

const STAMP = "kit.stamp.json";
const HASHED = /\/kit\/(?:state|cache)\/[^/]+\.json$/;

export const withoutPlaces = (text: string, { root, clone }: Places) =>
  text.replaceAll(root, "{root}").replaceAll(clone, "{clone}");

/** Reads a file or link, so that {@link restore} can put it in other places. */
export function readEntry(path: string, { root }: Places): [string, Entry] {
  const file = join(root, path);
  const stats = lstatSync(file);
  if (stats.isSymbolicLink()) return [path, { link: readlinkSync(file) }];
  const text = readFileSync(file, "utf8");
  const name = HASHED.test(path) ? path.replace(hashInName(text), "{hash}") : path;
  if (HASHED.test(path) && name === path) throw new Error(`${path} is not named as hashInName() says. Update that.`);
  return [name.replace("{hash}", `{hash ${path.slice(-9, -5)}}`), { mode: (stats.mode & 0o777).toString(8), text }];
}

/** Puts the recording in `root`, as if the release had been at `clone`, and had since been replaced there. */
export function restore({ root, clone }: Places): Recording {
  const text = readFileSync(RECORDING, "utf8").replaceAll("{root}", root).replaceAll("{clone}", clone);
  const recording: Recording = JSON.parse(text);
  const entries = Object.entries(recording.entries);
  for (const [path, entry] of entries) {
    const file = join(root, "text" in entry ? path.replace(/\{hash \w+\}/, () => hashInName(entry.text)) : path);
    mkdirSync(dirname(file), { recursive: true });
    if ("link" in entry) symlinkSync(entry.link, file);
    else {
      writeFileSync(file, entry.text);
      chmodSync(file, entry.mode);
    }
  }
  for (const [path] of entries) if (path.endsWith(STAMP)) restamp(join(root, path));
  return recording;
}

/** A stamp holds each file's size and time of change, which no copy keeps. */
function restamp(path: string) {
  const stamp: { files: Record<string, string> } = JSON.parse(readFileSync(path, "utf8"));
  for (const [file, state] of Object.entries(stamp.files)) {
    const stats = state === "absent" ? undefined : statSync(file);
    if (stats) stamp.files[file] = `${stats.size} ${stats.ctimeMs}`;
  }
  writeFileSync(path, JSON.stringify(stamp));
}

/**
 * State and compiled hooks are filed under a hash of a key with paths in it. This is the release's hash: to import
 * today's would hide a change to it.
 */
function hashInName(content: string) {
  const { owner, key }: { owner?: string; key: string } = JSON.parse(content);
  const text = owner === undefined ? key : `${owner}\n${key}`;
  let [low, high] = [0x811c9dc5, 0x9e3779b9];
  for (let index = 0; index < text.length; index++) {
    low = Math.imul(low ^ text.charCodeAt(index), 0x01000193);
    high = Math.imul(high ^ (low >>> 7), 0x01000193);
  }
  return (low >>> 0).toString(36) + (high >>> 0).toString(36);
}
