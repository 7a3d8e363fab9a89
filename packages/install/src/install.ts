import { existsSync, realpathSync, statSync } from "node:fs";
import { basename, dirname, join, relative, resolve } from "node:path";
import { KitError } from "@kit/runtime/engine";
import {
  configPath,
  describeError,
  hasSource,
  inspectInstalled,
  type Installed,
  type Loaded,
  sourceOf,
} from "@kit/runtime/host";
import type { ClientName, HookEntry, KitConfig } from "@kit/types/config";
import { ensureConfig, readConfigs } from "./configs.ts";
import { type Job, jobOf, loadAll, type Options, type Report, reportOf } from "./job.ts";
import { reconcile } from "./reconcile.ts";
import { tsconfigChange } from "./support-files.ts";

export interface InstallOptions extends Options {
  /** The events of plain functions. Default: the event that each one's folder is named after. */
  on?: string[];
  /** The clients to install for, in place of those that the hooks name. */
  clients?: ClientName[];
  /** A name for the one hook being installed. Default: the name that it gives itself, or its file's. */
  name?: string;
}

/** Installs hook files. If one of them does not load, nothing is changed. */
export async function install(files: readonly string[], options: InstallOptions = {}): Promise<Report> {
  const job = jobOf(options);
  if (options.name && files.length > 1)
    throw new KitError("usage", "--name is for one hook. Install them one at a time.");
  const added: Loaded[] = [];
  for (const file of files) added.push(await inspectNew(resolve(options.cwd ?? "", file), job, options));
  const hooks = added.map(({ installed }) => installed.entry.name);
  const others = await loadAll(job, hooks);

  const changes = await reconcile({
    ...job,
    loaded: [...others, ...added],
    edit(configs) {
      const isNew = configs.length === 0;
      const config = ensureConfig(configs, job.scope, job.realm);
      for (const { installed } of added) addEntry(config, installed, job.kitDir);
      return isNew ? tsconfigChange(job.realm) : [];
    },
  });
  return reportOf(job, others, { changes, hooks });
}

async function inspectNew(path: string, job: Job, { on, clients, name }: InstallOptions): Promise<Loaded> {
  if (!existsSync(path) || !statSync(path).isFile())
    throw new KitError("usage", `${path} is not a file. Give the path of a hook file.`);
  const { scope, realm } = job;
  const file = storedPath(join(realpathSync(dirname(path)), basename(path)), job);
  const earlier = readConfigs(realm)
    .find((one) => one.scope === scope)
    ?.config.hooks.find((one) => one.file === file);
  const entry: HookEntry = {
    name: name ?? earlier?.name ?? "",
    file,
    on: on ?? earlier?.on,
    clients: clients ?? earlier?.clients,
  };
  const installed = { entry, scope, projectDir: realm.projectDir, configPath: configPath(scope, realm.projectDir) };

  const [loaded] = (await inspectInstalled([installed], job.loader)) as [Loaded];
  if (!loaded.specs) throw new KitError("hook", `${path} was not installed: ${describeError(loaded.error)}`);
  const declared = new Set(loaded.specs.flatMap((spec) => spec.on));
  if (on && (declared.size !== new Set(on).size || on.some((event) => !declared.has(event)))) {
    throw new KitError(
      "usage",
      `${path} names its own events (${[...declared].join(", ")}). Change them there, and leave out --on.`,
    );
  }
  entry.name ||= loaded.specs[0]?.name ?? "";
  return loaded;
}

/** A committed config must mean the same in every clone. */
function storedPath(path: string, { scope, realm }: Job): string {
  const base = scope === "user" ? realm.dir : realm.projectDir;
  const inside = relative(base, path);
  if (!inside.startsWith("../")) return inside;
  if (scope !== "project") return path;
  throw new KitError(
    "usage",
    `${path} is outside the project (${base}), so a teammate would not have it. Move it into .claude/hooks, or pass --scope local.`,
  );
}

/** Installing a file again keeps its place and its options. */
function addEntry(config: KitConfig, installed: Installed, kitDir: string): void {
  const { entry, configPath: path } = installed;
  const namesake = config.hooks.find((other) => other.name === entry.name);
  // A namesake whose file is gone is this hook, moved.
  if (
    namesake &&
    hasSource(namesake) &&
    namesake.file !== entry.file &&
    existsSync(sourceOf({ ...installed, entry: namesake }, kitDir))
  ) {
    throw new KitError(
      "usage",
      `${path} already has a hook named "${entry.name}" (${namesake.file}). Pass --name <another>, or first run: kit uninstall ${entry.name}`,
    );
  }
  const replaced = config.hooks.filter((other) => other === namesake || other.file === entry.file);
  const index = replaced[0] ? config.hooks.indexOf(replaced[0]) : config.hooks.length;
  config.hooks = config.hooks.filter((other) => !replaced.includes(other));
  config.hooks.splice(index, 0, { ...replaced[0], ...entry, enabled: undefined });
}
