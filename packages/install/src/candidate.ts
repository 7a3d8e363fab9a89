import { existsSync, statSync } from "node:fs";
import { dirname, join, relative } from "node:path";
import type { Change } from "@kit/clients/settings";
import { realPath } from "@kit/effects/checkout";
import { inspectInstalled, type Loaded } from "@kit/host";
import { describeError } from "@kit/runtime/engine";
import { ancestors, configPath, KitError, suggest } from "@kit/shared";
import type { HookEntry } from "@kit/types/config";
import { refuseIncompatible } from "./apps/clients.ts";
import { readConfigs } from "./configs.ts";
import type { Context } from "./context.ts";
import { selectionRemarks } from "./doctor/check-hooks.ts";
import { refuseScript } from "./scripts.ts";

/** A hook that has loaded and is about to be installed. */
export interface Candidate extends Loaded {
  /** The template that its file is a copy of. */
  copyOf?: string;
  /** Plans the files that come with it. Called under the lock. */
  files?: (notes: string[]) => Change[];
}

/** The entries that the context's scope has now. */
export function itemsOf({ setup, scope }: Context): HookEntry[] {
  return readConfigs(setup).find((one) => one.scope === scope)?.config.hooks ?? [];
}

/** Loads a new item's source, or says why it cannot be installed. `label` is what the user called it. */
export async function inspectNew(item: HookEntry, label: string, context: Context): Promise<Loaded> {
  const { scope, setup } = context;
  const place = { scope, projectDir: setup.projectDir, configPath: configPath(scope, setup.projectDir) };
  const inspect = async (one: HookEntry): Promise<Loaded> =>
    (await inspectInstalled([{ ...place, item: one }], context.loader))[0] as Loaded;

  const loaded = await inspect(item);
  if (!loaded.specs) throw new KitError("hook", `${label} was not installed: ${describeError(loaded.error)}`);
  if (loaded.specs.length === 0)
    throw new KitError(
      "usage",
      `${label} has no hook for ${item.clients?.join(" or ")}. Add that to the app's "clients".`,
    );
  refuseIncompatible(loaded.specs);
  const foreign = item.on?.find((event) => !eventsOf(loaded).includes(event));
  if (foreign !== undefined) {
    const declared = eventsOf(await inspect({ ...item, on: undefined }));
    throw new KitError(
      "usage",
      `${label} names its own events, and ${foreign} is not one of them. --on can only narrow them.${suggest(foreign, declared)}`,
    );
  }
  const never = loaded.specs
    .flatMap((spec) => selectionRemarks(spec))
    .find(({ severity, place }) => severity === "fault" && place === "tools");
  if (never) throw new KitError("hook", `${label} was not installed: ${never.problem} ${never.cure}`);
  item.name ||= loaded.specs[0]?.app ?? loaded.specs[0]?.name ?? "";
  return loaded;
}

function eventsOf({ specs = [] }: Loaded): string[] {
  return [...new Set(specs.flatMap((spec) => spec.on))];
}

/** Where kit puts a copy of a hook. git ignores the local scope's, by their suffix. */
export function copyPath(name: string, extension: string, { setup, scope }: Context): string {
  if (!/^[a-z\d][\w-]{0,99}$/i.test(name)) {
    throw new KitError(
      "usage",
      `${JSON.stringify(name)} cannot name a file. Pass --name with letters, digits, "-" and "_" only.`,
    );
  }
  return join(setup.dir, "hooks", `${name}${scope === "local" ? ".local" : ""}${extension}`);
}

/** How an item names a hook file, which must exist. A link stays in the path, so that the hook follows it. */
export function storedFile(path: string, context: Context): string {
  if (!existsSync(path) || !statSync(path).isFile())
    throw new KitError("usage", `${path} is not a file. Give the path of a hook file.`);
  refuseScript(path, context.setup.projectDir);
  // The way to the project may itself lead through a link, as /tmp does on macOS.
  const base = realPath(baseOf(context));
  const entrance = ancestors(dirname(path)).findLast((folder) => `${realPath(folder)}/`.startsWith(`${base}/`));
  if (entrance === undefined) return storedPath(path, context);
  return join(relative(base, realPath(entrance)), relative(entrance, path));
}

/** A committed config must mean the same in every clone. */
export function storedPath(path: string, context: Context): string {
  const base = baseOf(context);
  const inside = relative(base, path);
  if (!inside.startsWith("../")) return inside;
  if (context.scope !== "project") return path;
  throw new KitError(
    "usage",
    `${path} is outside the project (${base}), so a teammate would not have it. Move it into .claude/hooks, or pass --scope local.`,
  );
}

function baseOf({ scope, setup }: Context): string {
  return scope === "user" ? setup.dir : setup.projectDir;
}
