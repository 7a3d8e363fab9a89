import { ENGINE_FOLDER, PACKAGE_FOLDER, PLACES } from "@kit/host/versions";

/** Where every launcher looks, in this order, in each folder from the project's up to the top of its checkout. */
export const IN_EACH_FOLDER: readonly string[] = [ENGINE_FOLDER, ...PLACES];

const placesAsCode = IN_EACH_FOLDER.map((place) => (place === PACKAGE_FOLDER ? "CLI" : `"${place}"`)).join(", ");

/**
 * CommonJS code that declares `findKit(kind, folder)`, which gives the folder of the kit that the launcher for sh would
 * start. `folder` is the project's, or the one that holds a plugin's engine. It also declares `fs`, `path`, `read`
 * and `userDir`.
 */
export const FIND_KIT: string = String.raw`const fs = require("node:fs");
const path = require("node:path");

const userDir = process.env.CLAUDE_CONFIG_DIR || path.join(require("node:os").homedir(), ".claude");
const CLI = "${PACKAGE_FOLDER}";

function read(file) {
  try {
    return fs.readFileSync(file, "utf8");
  } catch {
    return "";
  }
}

// The repository's top or, in a worktree that is outside any, the worktree's.
function topOf(dir, worktree) {
  if (fs.existsSync(path.join(dir, ".git/HEAD"))) return dir;
  if (dir === path.dirname(dir)) return worktree ?? dir;
  return topOf(path.dirname(dir), fs.existsSync(path.join(dir, ".git")) ? dir : worktree);
}

function* inCheckout(project) {
  const top = topOf(project);
  for (let dir = project; ; dir = path.dirname(dir)) {
    for (const place of [${placesAsCode}]) yield path.join(dir, place);
    if (dir === top) break;
  }
  yield path.join(project, ".claude", CLI);
  // Yarn's Plug'n'Play has no node_modules.
  const unplugged = path.join(top, ".yarn/unplugged");
  for (const name of fs.existsSync(unplugged) ? fs.readdirSync(unplugged) : [])
    if (name.startsWith("@kit-cli-")) yield path.join(unplugged, name, CLI);
}

// A linked worktree borrows the main checkout's kit.
function* inMainCheckout(project) {
  let root = project;
  while (!fs.existsSync(path.join(root, ".git")) && root !== path.dirname(root)) root = path.dirname(root);
  const own = /^gitdir: (.+)/.exec(read(path.join(root, ".git")))?.[1];
  const common = own && read(path.resolve(root, own, "commondir")).trim();
  if (common) yield* inCheckout(path.resolve(root, own, common, "..", path.relative(root, project)));
}

// A global install is a link on PATH, or a script that names kit's program, from its own folder or in full.
function* onPath() {
  for (const entry of (process.env.PATH ?? "").split(path.delimiter)) {
    const dir = entry.replaceAll('"', "");
    const named = path.isAbsolute(dir) && /"(?:%~?dp0%?\\)?([^"\n]+)\\dist\\bin\.js"/.exec(read(path.join(dir, "kit.cmd")));
    if (named) yield path.resolve(dir, named[1].replaceAll("\\", "/"));
    const bin = path.isAbsolute(dir) && fs.existsSync(path.join(dir, "kit")) && fs.realpathSync(path.join(dir, "kit"));
    if (bin) yield path.resolve(/^# cmd-shim-target=(.+)/m.exec(read(bin))?.[1] ?? bin, "../..");
  }
}

function* places(kind, folder) {
  if (kind === "plugin") return yield folder;
  if (kind === "project") for (const search of [inCheckout, inMainCheckout, onPath]) yield* search(folder);
  yield path.join(userDir, CLI);
}

function findKit(kind, folder) {
  for (const place of places(kind, folder)) {
    const kit = path.resolve(place, read(path.join(place, "forwards-to")).trimEnd());
    if (fs.existsSync(path.join(kit, "dist/hook.cjs"))) return kit;
  }
}`;
