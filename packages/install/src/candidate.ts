import { existsSync, statSync } from "node:fs";
import { dirname, isAbsolute, join, relative } from "node:path";
import { appliesTo } from "@kit/clients";
import { clientFlag, getSettings } from "@kit/clients/settings";
import { realPath } from "@kit/effects/checkout";
import { clientsOf, inspectInstalled, type Loaded, sourceOf } from "@kit/host";
import { describeError } from "@kit/runtime/engine";
import { ancestors, attempt, isWithin, KitError, kitHome, slashed, suggest } from "@kit/shared";
import { entryFile } from "@kit/shared/packages";
import type { ClientName, HookEntry, HookSpec } from "@kit/types/config";
import type { Planned } from "./changes.ts";
import { incompatibilitiesOf, refuseIncompatible, specsToCheck } from "./compatibility.ts";
import { readConfigs } from "./configs.ts";
import type { Context, Report } from "./context.ts";
import { selectionRemarks } from "./doctor/check-hooks.ts";
import { loadAll, missingKit, problemsOf } from "./load-hooks.ts";
import { addHooks, type Addition, type NewHook } from "./operations/install.ts";
import { installedAt, itemsIn, unique, withFields } from "./operations/operation.ts";
import { type Inputs, reconcile } from "./reconcile.ts";

export interface Candidate extends NewHook {
  /** Plans the files that come with it. */
  files?: () => Planned;
  /** Things that the user should know about it. */
  notes?: string[];
}

/** The items that the context's scope has now. */
export function itemsOf({ setup, scope }: Context): HookEntry[] {
  return itemsIn(readConfigs(setup), scope);
}

/** What {@link reconcile} needs to install these hooks. It loads the scope's others, except those that are `leaving`. */
export async function prepareInstall(
  added: readonly Candidate[],
  context: Context,
  leaving: readonly HookEntry[] = [],
): Promise<Addition & Inputs> {
  const others = await loadAll(
    context,
    [...added.map(({ item }) => item), ...leaving].map(({ name }) => name),
  );
  return {
    added,
    locate(item) {
      const source = attempt(() => entryFile(sourceOf(installedAt(context, item), context.kitDir)));
      return source && existsSync(source) ? realPath(source) : undefined;
    },
    loaded: others,
    askClients: true,
    files: () => added.flatMap(({ files }) => files?.() ?? []),
    problems: [...problemsOf(others, context), ...missingKit(context)],
  };
}

/** Adds hooks to the context's scope, all of them or none. */
export async function installCandidates(
  added: readonly Candidate[],
  context: Context,
  notes: readonly string[] = [],
): Promise<Report> {
  const prepared = await prepareInstall(added, context);
  const all = [...notes, ...added.flatMap((one) => one.notes ?? [])];
  if (added.some(({ specs }) => specs.some(({ watches }) => watches?.keep)))
    all.push(
      `kit's files keep no secrets, and checkpoints are the exception: they hold copies of the project's files, .env and keys included, for kit undo. They are in ${kitHome("checkpoints")}, which only you can read. Delete that folder to remove them.`,
    );
  return reconcile(context, (configs) => addHooks(configs, context, prepared), { ...prepared, notes: all });
}

/** Loads a new item's source, or says why it cannot be installed. `label` is what the user called it. */
export async function inspectNew(item: HookEntry, label: string, context: Context): Promise<Candidate> {
  const inspect = async (one: HookEntry): Promise<Loaded> =>
    (await inspectInstalled([installedAt(context, one)], context.loader))[0] as Loaded;

  const { specs, error } = await inspect(item);
  if (!specs) throw new KitError("hook", `${label} was not installed: ${describeError(error)}`);
  if (specs.length === 0)
    throw new KitError(
      "usage",
      `${label} has no hook for ${item.clients?.join(" or ")}. Add that to the app's "clients".`,
    );
  refuseIncompatible(specs);
  const foreign = item.on?.find((event) => !eventsOf(specs).includes(event));
  if (foreign !== undefined) {
    const declared = eventsOf((await inspect({ ...item, on: undefined })).specs);
    throw new KitError(
      "usage",
      `${label} names its own events, and ${foreign} is not one of them. --on can only narrow them.${suggest(foreign, declared)}`,
    );
  }
  refuseUnmatched(specs, label);
  const named = { ...item, name: item.name || (specs[0]?.app ?? specs[0]?.name ?? "") };
  const onlyApproves = specs.every((spec) => spec.onlyApproves && !spec.clients);
  return (onlyApproves && (await forSomeClients({ item: named, specs }, label, context))) || { item: named, specs };
}

/** Without an approval a client only asks as usual. So, unlike a guard, such a hook may leave some clients out. */
async function forSomeClients(
  { item, specs }: Candidate,
  label: string,
  context: Context,
): Promise<Candidate | undefined> {
  const used = clientsInUse(context);
  const clients = used.filter((name) => specs.every((spec) => incompatibilitiesOf(spec, [name]).length === 0));
  if (clients.length === used.length) return undefined;
  const others = labels(used.filter((name) => !clients.includes(name)));
  if (clients.length === 0)
    throw new KitError(
      "hook",
      `${label} was not installed: it only approves, and on ${others} it could not skip a prompt.`,
    );
  const note = `"${item.name}" serves ${labels(clients)} only. On ${others} it could not skip a prompt.`;
  return { ...(await inspectNew({ ...item, clients }, label, context)), notes: [note] };
}

/** A bundle's member for the clients that it fits. If it fits none, there is only a note that says so. */
export async function fitMember(whole: Candidate, label: string, context: Context): Promise<Candidate | string> {
  const { item, specs } = whole;
  const used = clientsInUse(context);
  const faultsOn = (names: ClientName[]): string[] =>
    specsToCheck(specs, names).flatMap((spec) => incompatibilitiesOf(spec, names));
  // The rest of the message is a cure for the hook's author.
  const why = faultsOn(used)[0]?.replace(/ To leave .*/, "");
  if (!why) return whole;
  const clients = used.filter((name) => faultsOn([name]).length === 0);
  if (clients.length === 0) return `"${item.name}" was left out. ${why}`;
  const notes = [`"${item.name}" serves ${labels(clients)} only. ${why}`];
  return { ...(await inspectNew({ ...item, clients }, label, context)), notes };
}

/** Names the clients in use that a hook does not serve. A plain function leaves them out without its author saying so. */
export function unservedNotes({ item, specs }: Candidate, context: Context): string[] {
  if (item.clients || specs.some((spec) => spec.app)) return [];
  const used = clientsInUse(context);
  const unserved = used.filter((name) => !specs.some((spec) => appliesTo(spec.clients, getSettings(name).client)));
  if (unserved.length === 0) return [];
  return [
    `"${item.name}" does not run on ${labels(unserved)}. To change that, install it with --client ${clientFlag(used)}`,
  ];
}

/** The clients that the scope will serve. It may have no config until this install creates one. */
function clientsInUse(context: Context): ClientName[] {
  return clientsOf(withFields(readConfigs(context.setup), context, {}));
}

function labels(names: readonly ClientName[]): string {
  return names.map((name) => getSettings(name).client.label).join(" and ");
}

/** Refuses a hook that names a tool which no client has. */
export function refuseUnmatched(specs: readonly HookSpec[], label: string): void {
  const never = specs
    .flatMap((spec) => selectionRemarks(spec))
    .find(({ severity, place }) => severity === "fault" && place === "tools");
  if (never) throw new KitError("hook", `${label} was not installed: ${never.problem} ${never.cure}`);
}

function eventsOf(specs: readonly HookSpec[] = []): string[] {
  return unique(specs.flatMap((spec) => spec.on));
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
  // The project's own path may go through a link, as /tmp does on macOS, so real paths are compared.
  const base = realPath(baseOf(context));
  const firstInside = ancestors(dirname(path)).findLast((folder) => isWithin(realPath(folder), base));
  if (firstInside === undefined) return storedPath(path, context);
  return slashed(join(relative(base, realPath(firstInside)), relative(firstInside, path)));
}

/** Relative where it can be, since a committed config must mean the same in every clone. */
export function storedPath(path: string, context: Context): string {
  const base = baseOf(context);
  const inside = slashed(relative(base, path));
  if (!inside.startsWith("../") && !isAbsolute(inside)) return inside;
  if (context.scope !== "project") return slashed(path);
  throw new KitError(
    "usage",
    `${path} is outside the project (${base}), so a teammate would not have it. Move it into .claude/hooks, or pass --scope local.`,
  );
}

function baseOf({ scope, setup }: Context): string {
  return scope === "user" ? setup.dir : setup.projectDir;
}
