import { clientFlag } from "@kit/clients/settings";
import { clientsOf, hasSource } from "@kit/host";
import { KitError } from "@kit/shared";
import type { ClientName, HookEntry, HookSpec } from "@kit/types/config";
import { configOf, type Configs, itemsIn, type Result, type Destination, unique, withFields } from "./operation.ts";

/** A hook file that has loaded and is about to be installed. */
export interface NewHook {
  item: HookEntry;
  specs: HookSpec[];
  /** The template that its file is a copy of. */
  copyOf?: string;
}

export interface Addition {
  added: readonly NewHook[];
  /** The real path of an item's file or template, if that exists. */
  locate: (item: HookEntry) => string | undefined;
}

/** Adds hooks to the destination. A scope that has no config yet is set up for the clients that the apps among them name. */
export function addHooks(before: Configs, destination: Destination, { added, locate }: Addition): Result {
  const { scope } = destination;
  let items = itemsIn(before, scope);
  for (const hook of added) {
    refuseTakenName(items, hook, locate, destination);
    items = withItem(items, hook.item);
  }

  const used = clientsOf(before);
  const wanted = configOf(before, scope) ? [] : added.flatMap(clientsOfApp);
  const addsClient = wanted.some((client) => !used.includes(client));
  const setsClients = addsClient || (wanted.length > 0 && scope !== "local");
  const configs = withFields(before, destination, {
    hooks: items,
    ...(setsClients && { clients: unique([...used, ...wanted]) }),
  });

  const notes = added.flatMap((hook) => notesOfUnusedClients(hook, clientsOf(configs), destination));
  const hooks = unique(added.map(({ item }) => item.name));
  return { configs, hooks, notes, mustWork: hooks, warnOfOthers: addsClient };
}

function notesOfUnusedClients(hook: NewHook, used: readonly ClientName[], { scope }: Destination): string[] {
  const named = clientsOfApp(hook);
  const cure = `kit init --client ${clientFlag([...used, ...named])}${scope === "project" ? "" : ` --scope ${scope}`}`;
  return named
    .filter((client) => !used.includes(client))
    .map((client) => `"${hook.item.name}" does not run on ${client} yet: kit is not set up for it here. Run: ${cure}`);
}

function clientsOfApp({ specs, item, copyOf }: NewHook): ClientName[] {
  // A template serves the clients that are in use, and asks for no more.
  if (item.template ?? copyOf) return [];
  return unique(specs.flatMap((spec) => (spec.app && spec.clients) || []));
}

function refuseTakenName(
  items: readonly HookEntry[],
  { item, copyOf }: NewHook,
  locate: Addition["locate"],
  { configPath }: Destination,
): void {
  const other = items.find(({ name }) => name === item.name);
  // If the other's file is gone, the new hook is taken to be the same one, moved.
  if (!other || !hasSource(other) || !locate(other)) return;
  // An update may move a repository's hook to another of its files.
  const isSameFile = item.git && other.git ? other.git.url === item.git.url : locate(other) === locate(item);
  const isSame = other.template === undefined ? item.file && isSameFile : other.template === (copyOf ?? item.template);
  if (isSame) return;
  const source = other.git?.url ?? other.file ?? `the template ${other.template}`;
  throw new KitError(
    "usage",
    `${configPath} already has a hook named "${item.name}" (${source}). Pass --name <another>, or first run: kit uninstall ${item.name}`,
  );
}

/** Installing a hook again keeps its place and its options. */
function withItem(items: readonly HookEntry[], item: HookEntry): HookEntry[] {
  const isReplaced = (other: HookEntry): unknown => other.name === item.name || (item.file && other.file === item.file);
  const earlier = items.find(isReplaced);
  const others = items.filter((other) => !isReplaced(other));
  const { name, file, template, git = earlier?.file === file ? earlier?.git : undefined, on, clients } = item;
  const bundle = bundleOf(item, earlier, others);
  const collection = item.collection ?? earlier?.collection;
  const options = item.options ?? earlier?.options;
  const merged = { name, file, template, bundle, collection, git, on, clients, options };
  return others.toSpliced(earlier ? items.indexOf(earlier) : items.length, 0, merged);
}

/**
 * A hook that was ever installed by its own name belongs to no bundle. One that two bundles share goes to the newer,
 * unless it is the older one's last member: without it, nothing would record that the older is installed.
 */
function bundleOf(item: HookEntry, earlier: HookEntry | undefined, others: readonly HookEntry[]): string | undefined {
  if (!earlier || !hasSource(earlier) || !item.bundle) return item.bundle;
  return earlier.bundle && others.some((other) => other.bundle === earlier.bundle) ? item.bundle : earlier.bundle;
}
