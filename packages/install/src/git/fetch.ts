import { execFile } from "node:child_process";
import { posix } from "node:path";
import { promisify } from "node:util";
import { codeOf, isWindows, KitError, spawnArguments } from "@kit/shared";
import type { GitSource } from "./url.ts";

export interface RepositoryFile {
  path: string;
  bytes: Buffer;
  executable: boolean;
}

interface TreeFile {
  mode: string;
  id: string;
  size: number;
  path: string;
}

type Git = (args: string[], input?: string) => Promise<Buffer>;

const MB = 1024 * 1024;
const MAX_BYTES = 10 * MB;
const MAX_FILES = 1000;
const MAX_DOWNLOAD = 50 * MB;
const [LINK, SUBMODULE, EXECUTABLE] = ["120000", "160000", "100755"];

/**
 * Reads one commit's files into memory, through a bare repository in `scratch`. Nothing is checked out, so no filter or
 * hook of git's runs and no name from the repository touches the disk.
 */
export async function fetchFiles(
  source: GitSource,
  scratch: string,
): Promise<{ commit: string; files: RepositoryFile[] }> {
  const git = gitIn(scratch, source);
  await git(["init", "--quiet", "--bare", "--template="]);
  const commit = await fetchCommit(git, source);
  const listing = String(await git(["ls-tree", "-r", "-l", "-z", commit]));
  const tree = [...listing.matchAll(/(\d+) \w+ (\w+) +(\S+)\t([^\0]*)\0/g)].map(
    ([, mode = "", id = "", size, path = ""]) => ({ mode, id, size: Number(size), path }),
  );
  checkNames(tree, source);
  checkSize(tree, source);

  const blobs = await readBlobs(git, tree);
  const resolved = tree.map((file) => ({ ...follow(file, tree, blobs, source), path: file.path }));
  checkSize(resolved, source);
  const files = resolved.map(({ path, id, mode }) => ({
    path,
    bytes: blobs.get(id) as Buffer,
    executable: mode === EXECUTABLE,
  }));
  return { commit, files };
}

export function refusal({ url }: GitSource, why: string): KitError {
  return new KitError("usage", `${url} was not installed: ${why}`);
}

function gitIn(gitDir: string, source: GitSource): Git {
  // When kit runs inside one of git's own hooks, these variables point at that other repository.
  const inherited = Object.entries(process.env).filter(
    ([name]) => !/^GIT_(?:WORK_TREE|INDEX_FILE|COMMON_DIR|(?:ALTERNATE_)?OBJECT_DIRECTOR)/.test(name),
  );
  const env = {
    ...Object.fromEntries(inherited),
    GIT_DIR: gitDir,
    ...(!process.stdin.isTTY && { GIT_TERMINAL_PROMPT: "0" }),
  };
  // git cannot limit a download. So it is told to keep the download as one file, whose size the shell limits.
  // Windows has no such limit, so there only the time is limited.
  const limit = isWindows ? [] : ["sh", "-c", `ulimit -f ${MAX_DOWNLOAD / 512}; exec "$@"`, "sh"];
  const [program, ...first] = [...limit, "git", "-c", "fetch.unpackLimit=1", "-c", "gc.auto=0"];
  return async (args, input) => {
    const options = { env, encoding: "buffer", maxBuffer: MAX_BYTES + MB, timeout: 120_000 } as const;
    const running = promisify(execFile)(...spawnArguments(program, [...first, ...args], options));
    running.child.stdin?.on("error", () => {}).end(input);
    try {
      return (await running).stdout;
    } catch (error) {
      // The error's own message repeats the command line, credentials and all.
      const said = String((error as { stderr?: Buffer }).stderr ?? "");
      if (codeOf(error) === "ERR_CHILD_PROCESS_STDIO_MAXBUFFER") throw tooLarge(source);
      if (/signal 25|too large|index-pack/.test(said))
        throw refusal(source, `the download broke off, or passed the limit of ${MAX_DOWNLOAD / MB} MB.`);
      const clean = said
        .replaceAll(source.remote, source.url)
        .replaceAll(/\/\/[^/\s]*@|\?[^\s']+/g, (secret) => (secret.startsWith("?") ? "" : "//"));
      throw refusal(source, `git could not fetch it.\n${clean.trim() || "It did not finish in two minutes."}`);
    }
  };
}

async function fetchCommit(git: Git, source: GitSource): Promise<string> {
  const { remote, ref = "HEAD" } = source;
  const fetch = ["fetch", "--quiet", "--no-tags", "--no-recurse-submodules"];
  let revision = "FETCH_HEAD";
  try {
    await git([...fetch, "--depth=1", "--", remote, ref]);
  } catch (error) {
    if (!/^[\da-f]{4,64}$/i.test(ref)) throw error;
    // A shortened commit cannot be asked for, only looked for in the history.
    await git([...fetch, "--", remote, "+refs/heads/*:refs/all/heads/*", "+refs/tags/*:refs/all/tags/*"]);
    revision = ref;
  }
  const commit = await git(["rev-parse", "--verify", `${revision}^{commit}`]).catch(() => {
    throw refusal(source, `it has no branch, tag or commit "${ref}".`);
  });
  return String(commit).trim();
}

function checkNames(tree: readonly TreeFile[], source: GitSource): void {
  // Some file systems ignore case and how an accent is spelled.
  const fold = (path: string): string => path.normalize().toLowerCase();
  const folders = new Set<string>();
  const seen = new Set<string>();
  if (tree.length > MAX_FILES) throw tooLarge(source);
  for (const { path, mode } of tree) {
    const name = JSON.stringify(path.slice(0, 200));
    const parts = fold(path).split("/");
    const unsafe = (part: string): boolean =>
      /^(?:\.{0,2}|\.git)$|[\p{Cc}\p{Cf}\\\uFFFD]/u.test(part) || Buffer.byteLength(part) > 200;
    if (path.length > 500 || parts.some(unsafe)) throw refusal(source, `${name} is not a safe name for a file.`);
    if (mode === SUBMODULE) throw refusal(source, `${name} is a submodule, which kit does not fetch.`);
    const above = parts.slice(1).map((_, index) => parts.slice(0, index + 1).join("/"));
    if (folders.has(fold(path)) || [...above, fold(path)].some((one) => seen.has(one)))
      throw refusal(source, `${name} clashes with the name of another of its files.`);
    seen.add(fold(path));
    for (const folder of above) folders.add(folder);
  }
}

function checkSize(tree: readonly TreeFile[], source: GitSource): void {
  if (tree.reduce((sum, { size }) => sum + size, 0) > MAX_BYTES) throw tooLarge(source);
}

function tooLarge(source: GitSource): KitError {
  const limit = `${MAX_FILES} files or ${MAX_BYTES / MB} MB`;
  return refusal(source, `it has more than ${limit}. Clone it yourself, and install its hook as a file.`);
}

async function readBlobs(git: Git, tree: readonly TreeFile[]): Promise<Map<string, Buffer>> {
  const output = await git(["cat-file", "--batch"], tree.map(({ id }) => `${id}\n`).join(""));
  const blobs = new Map<string, Buffer>();
  let offset = 0;
  for (const { id, size } of tree) {
    const start = output.indexOf("\n", offset) + 1;
    blobs.set(id, output.subarray(start, start + size));
    offset = start + size + 1;
  }
  return blobs;
}

/** A link becomes a copy of the repository's file that it names. It is never looked up on the disk. */
function follow(file: TreeFile, tree: readonly TreeFile[], blobs: Map<string, Buffer>, source: GitSource): TreeFile {
  let current: TreeFile | undefined = file;
  for (let hops = 0; current?.mode === LINK && hops < 8; hops++) {
    const target = String(blobs.get(current.id));
    const path: string = posix.isAbsolute(target) ? target : posix.join(posix.dirname(current.path), target);
    current = tree.find((other) => other.path === path);
  }
  if (current && current.mode !== LINK) return current;
  throw refusal(source, `${JSON.stringify(file.path)} is a link to something other than a file of the repository.`);
}
