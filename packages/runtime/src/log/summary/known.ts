import { existsSync, readFileSync, statSync } from "node:fs";
import { delimiter, isAbsolute, sep } from "node:path";
import { checkoutRoot, gitFolders } from "@kit/effects/checkout";
import { homeDir, isWindows } from "@kit/shared";
import { isIn, MARK, USUAL_FILES, USUAL_HOSTS, USUAL_REFS } from "./vocabulary.ts";

const SEPARATOR = isWindows ? /[\\/]/ : "/";
const MAX_LOOKUPS = 200;
const MAX_PATH = 1000;
const MAX_FILE_BYTES = 8 * 2 ** 20;

/**
 * Keeps the parts of a call's words that are known to be harmless, such as paths that exist, and records the parts that
 * it drops. It looks at the disk a bounded number of times.
 */
export class Known {
  /** The values that were left out. */
  readonly dropped: string[] = [];
  readonly cwd: string;
  readonly #exists = new Map<string, boolean>();
  readonly #texts = new Map<string, string>();
  #gitFolder?: string;

  constructor(cwd: string) {
    this.cwd = cwd;
  }

  drop(text: string): string {
    if (!text) return "";
    this.dropped.push(text);
    return MARK;
  }

  /** Whether a path exists from `folder` or from `cwd`, since a `cd` may have failed or have been in a subshell. */
  exists(path: string, folder: string = this.cwd): boolean {
    if (!path || path.length > MAX_PATH) return false;
    return this.#isOnDisk(within(folder, path)) || this.#isOnDisk(within(this.cwd, path));
  }

  isProgram(name: string): boolean {
    if (name.includes("/")) return false;
    const folders = [`${this.cwd}/node_modules/.bin`, ...(process.env.PATH ?? "").split(delimiter)];
    return folders.some((folder) => this.exists(`${folder}/${name}`));
  }

  /** Whether a file of the project, such as package.json, has this text. */
  declares(file: string, text: string, folder: string): boolean {
    return this.#textOf(`${folder}/${file}`).includes(text);
  }

  /** Keeps the start of a path for as long as it exists, has usual names or is a bare pattern such as `*.log`. */
  path(text: string, folder?: string): string {
    if (this.exists(text, folder)) return text;
    const parts = text.split(SEPARATOR, 40);
    let kept = "";
    for (const part of parts) {
      const isUsual = parts.length > 1 ? isIn(USUAL_FILES, part) : isIn(USUAL_FILES, part) && !/^[a-z]+$/.test(part);
      if (!isUsual && !isPattern(part) && !(parts.length > 1 && this.exists(kept + part, folder))) break;
      kept += `${part}/`;
    }
    return text.slice(0, kept.length) + this.drop(text.slice(kept.length));
  }

  /** Like `path`, for a file that the call creates: its name is kept too, if it looks like an ordinary file name. */
  newFile(text: string, folder?: string): string {
    const start = Math.max(text.lastIndexOf("/"), text.lastIndexOf(sep)) + 1;
    const name = text.slice(start);
    const isPlain =
      name.length < 60 &&
      /^(?:(?:[A-Za-z][a-z]*(?:[A-Z][a-z]+){0,3}\d?|[A-Z]{2,}|\d{0,14})[._-])+[a-z]{1,6}$/.test(name);
    if (!isPlain || !name.includes(".") || this.exists(text, folder)) return this.path(text, folder);
    return start === 0 ? name : `${this.path(text.slice(0, start - 1), folder)}${text.slice(start - 1)}`;
  }

  /** Keeps a URL's scheme, domain and port. */
  url(text: string): string {
    const [start, scheme, user = "", host = "", port = ""] =
      /^([a-z+]{2,12}:\/\/)([^/?#]*@)?(?:((?:[\w-]+\.)+[a-z]+|localhost|(?:\d+\.){3}\d+)(:\d{1,5})?(?=[/?#]|$))?/i.exec(
        text.slice(0, MAX_PATH),
      ) ?? [];
    if (!start) return this.drop(text);
    const rest = text.slice(start.length);
    // With a later "@", what looks like the host may be the start of a password that has a "/" in it.
    if (!host || rest.includes("@")) return scheme + this.drop(user + host + port + rest);
    const labels = host.split(".");
    const shown = labels.map((label, index) =>
      index >= labels.length - 2 || isIn(USUAL_HOSTS, label) || Number(labels.at(-1)) >= 0 ? label : this.drop(label),
    );
    const tail = rest.slice(0, 1) + this.drop(rest.slice(1));
    return `${scheme}${user && `${this.drop(user.slice(0, -1))}@`}${shown.join(".")}${port}${tail}`;
  }

  /** A remote, branch or tag, also in a form such as `+main`, `HEAD~1`, `a..b` or `a:b`. */
  isRevision(text: string): boolean {
    if (isIn(USUAL_REFS, text)) return true;
    if (text.length > MAX_PATH) return false;
    const names = text.split(/^\+|:|\.{2,3}|[~^]\d{0,3}|@\{\d{1,3}\}/).filter(Boolean);
    return names.length > 0 && names.every((name) => this.#isRef(name));
  }

  #isRef(name: string): boolean {
    if (name.split("/").every((part) => isIn(USUAL_REFS, part))) return true;
    if (this.#gitFolder === undefined) {
      const root = checkoutRoot(this.cwd);
      this.#gitFolder = root ? gitFolders(root).shared : "";
    }
    const git = this.#gitFolder;
    if (!git) return false;
    if (this.declares("config", `[remote "${name}"]`, git)) return true;
    return ["refs/heads/", "refs/remotes/", "refs/remotes/origin/", "refs/tags/", ""].some(
      (kind) => this.exists(`${git}/${kind}${name}`) || this.declares("packed-refs", ` ${kind}${name}\n`, git),
    );
  }

  #isOnDisk(path: string): boolean {
    if (!this.#exists.has(path) && this.#exists.size < MAX_LOOKUPS) this.#exists.set(path, existsSync(path));
    return this.#exists.get(path) ?? false;
  }

  #textOf(file: string): string {
    if (!this.#isOnDisk(file)) return "";
    if (!this.#texts.has(file)) this.#texts.set(file, smallFile(file));
    return this.#texts.get(file) ?? "";
  }
}

/** Joins a path to a folder without normalising it, or `secret/..` would count as a path that exists. */
export function within(folder: string, path: string): string {
  if (path === "~" || path.startsWith("~/")) return homeDir() + path.slice(1);
  return isAbsolute(path) ? path : `${folder}/${path}`;
}

/** Such as `*`, `..` or `*.log`, or nothing at all. */
function isPattern(part: string): boolean {
  return part === "" || ("*.".includes(part.charAt(0)) && /^(?:[*.]{1,3}|\*(?:\.[a-z]{1,4}){1,2})$/.test(part));
}

function smallFile(file: string): string {
  try {
    const stats = statSync(file);
    return stats.isFile() && stats.size <= MAX_FILE_BYTES ? readFileSync(file, "utf8") : "";
  } catch {
    return "";
  }
}
