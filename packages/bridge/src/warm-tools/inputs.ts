import type { Inputs } from "./tool.ts";

/**
 * Records the modules that this process loads and what it reads synchronously, which is how configs, plugins and the
 * compiler fill their caches. Like a tool, it is sent as source text.
 */
export function watchInputs(load: NodeJS.Require): Inputs {
  const fs = process.getBuiltinModule("node:fs");
  const modules = process.getBuiltinModule("node:module");
  const paths = process.getBuiltinModule("node:path");
  const { fileURLToPath } = process.getBuiltinModule("node:url");
  const { MessageChannel, receiveMessageOnPort } = process.getBuiltinModule("node:worker_threads");
  const { readdirSync, statSync } = fs;

  function orAbsent(look: (path: string) => string | undefined): (path: string) => string {
    return (path) => {
      try {
        return look(path) ?? "absent";
      } catch {
        return "absent";
      }
    };
  }
  const stamp = orAbsent((path) => {
    const stats = statSync(path, { throwIfNoEntry: false });
    return stats && `${stats.ino} ${stats.size} ${stats.mtimeMs} ${stats.ctimeMs}`;
  });
  const kind = orAbsent((path) => statSync(path, { throwIfNoEntry: false })?.isDirectory().toString());
  const listing = orAbsent((path) => readdirSync(path).join("/"));

  const read = new Map<string, string>();
  const probed = new Map<string, string>();
  const listed = new Map<string, string>();
  const imported = new Set<string>();
  let watching = true;

  function record(seen: Map<string, string>, look: typeof stamp, target: unknown): void {
    if (!watching || !(typeof target === "string" || target instanceof URL)) return;
    const path = target instanceof URL ? fileURLToPath(target) : paths.resolve(target);
    if (!seen.has(path)) seen.set(path, look(path));
  }
  for (const [name, seen, look] of [
    ["readFileSync", read, stamp],
    ["statSync", probed, kind],
    ["existsSync", probed, kind],
    ["readdirSync", listed, listing],
  ] as const) {
    const original = fs[name] as (...args: unknown[]) => unknown;
    Object.assign(fs, { [name]: (...args: unknown[]) => (record(seen, look, args[0]), original(...args)) });
  }
  modules.syncBuiltinESMExports();

  function noteImport(url: string): void {
    if (!url.startsWith("file:")) return;
    imported.add(fileURLToPath(url));
    record(read, stamp, new URL(url));
  }
  const { port1, port2 } = new MessageChannel();
  type Resolve = (specifier: string, context: object) => { url: string };
  const { registerHooks } = modules as { registerHooks?: (hooks: object) => void };
  if (registerHooks) {
    registerHooks({
      resolve(specifier: string, context: object, next: Resolve) {
        const found = next(specifier, context);
        noteImport(found.url);
        return found;
      },
    });
  } else {
    const hooks = `let port; export const initialize = (data) => { port = data; };
      export async function load(url, context, next) { port.postMessage(url); return next(url, context); }`;
    modules.register(`data:text/javascript,${encodeURIComponent(hooks)}`, { data: port2, transferList: [port2] });
    port1.on("message", noteImport);
  }

  // An install may only repoint a link, and leave the files that were loaded as they are.
  for (let folder = process.cwd(), last = ""; folder !== last; last = folder, folder = paths.join(folder, ".."))
    for (const name of [".modules.yaml", ".package-lock.json", ".yarn-state.yml", ".yarn-integrity", "../bun.lock"])
      record(read, stamp, paths.join(folder, "node_modules", name));

  return {
    stamp,
    note: (path) => void read.set(path, stamp(path)),
    paths: () => [...read.keys()],
    changed(reread) {
      for (let next; (next = receiveMessageOnPort(port1));) noteImport(next.message as string);
      if (reread && read.has(reread) && !imported.has(reread) && !load.cache[reread]) read.set(reread, stamp(reread));
      const differs = (seen: Map<string, string>, look: typeof stamp): boolean =>
        [...seen].some(([path, was]) => look(path) !== was);
      return differs(read, stamp) || differs(probed, kind) || differs(listed, listing);
    },
    stop: () => void (watching = false),
  };
}
