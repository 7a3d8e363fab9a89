import { existsSync, statSync } from "node:fs";
import { isDeepStrictEqual } from "node:util";
import { type Change, readExact, readJsonObject } from "@kit/clients/settings";
import { shellQuote } from "@kit/effects";
import { clientsOf, installedIn } from "@kit/host";
import { configPath, groupBy, KitError } from "@kit/shared";
import { commandFileChange } from "../command-hooks.ts";
import { readConfigs } from "../configs.ts";
import { type Context, contextOf, type Options, type Report, reportOf } from "../context.ts";
import { isSafeToLoad } from "../fresh-clone.ts";
import { missingKit } from "../load-hooks.ts";
import { configOf, type Configs, itemsIn, type Result, unique, withFields } from "../operations/operation.ts";
import { reconcile } from "../reconcile.ts";
import { backupPathOf } from "../settings.ts";
import { describePlan, type ImportPlan, inOtherFiles } from "./describe.ts";
import { type Movable, type Move, planMoves } from "./plan.ts";
import { type Found, survey } from "./survey.ts";

export interface ImportOptions extends Options {
  /** Asked before anything is written. Without it, only a dry run goes ahead. */
  confirm?: (plan: ImportPlan) => boolean | Promise<boolean>;
}

export type ImportReport = Report & Omit<ImportPlan, "notes">;

/**
 * Moves the hand-written entries of the clients' settings under kit, as command hooks, and runs none of them. Without
 * a `scope`, it takes the project's and this checkout's.
 */
export async function importHooks(options: ImportOptions = {}): Promise<ImportReport> {
  const context = contextOf(options);
  const { setup } = context;
  const scopes = options.scope ? [options.scope] : setup.scopes;
  const configs = readConfigs(setup);
  const found = await survey(setup, scopes, configs);
  const movable = found.filter((one): one is Movable => typeof one.outcome !== "string");
  const planned = planMoves(movable, setup, configs);
  const moves = planned.filter(({ isOff }) => !isOff);
  const left = [
    ...found.flatMap((one) =>
      typeof one.outcome === "string" && !one.handler.ours ? { ...one, reason: one.outcome } : [],
    ),
    ...planned.flatMap(({ isOff, from, item }) =>
      isOff ? from.map((one) => ({ ...one, reason: `kit has it as "${item.name}", which is switched off` })) : [],
    ),
    ...inOtherFiles(scopes, setup.projectDir),
  ];
  const entries = moves.flatMap(({ from }) => from);
  const waiting = entries.filter((one) => mustWait(one, found));
  const leaving = entries.filter((one) => !waiting.includes(one));
  const plan = describePlan(moves, left, waiting);
  const added = moves.filter(({ isInstalled }) => !isInstalled);
  if (added.length === 0 && leaving.length === 0) return { ...plan, ...reportOf(context, { notes: plan.notes }) };
  if (!((await options.confirm?.(plan)) ?? context.dryRun))
    throw new KitError("usage", "Nothing was imported: it needs a yes.");

  const hooks = unique(moves.map(({ item }) => item.name));
  const byFile = [...groupBy(leaving, ({ path }) => path).values()];
  let backups: Backup[] = [];
  const files = (): Change[] => {
    backups = byFile.flatMap(backupOf);
    return [...backups, ...added.flatMap(({ path, content, scope }) => commandFileChange(path, content, scope))];
  };
  // This sets the checkout up, unless it has hook files that nobody has yet agreed to run.
  const setsUp = installedIn(configs, setup.projectDir).every(isSafeToLoad);
  // The entries go only once kit runs their hooks, so that an interruption leaves a guard twice and never missing.
  const first = await reconcile(context, (before) => withMoves(before, added, context), {
    added: setsUp ? added : [],
    askClients: true,
    files: () => [{ changes: files() }],
  });
  const second = await reconcile(context, (now) => ({ configs: now }), {
    files: () => [{ changes: byFile.flatMap(removal) }],
  });
  const changes = [...first.changes, ...second.changes].filter(
    ({ path }, index, all) => all.findIndex((other) => other.path === path) === index,
  );
  const notes = unique([...plan.notes, ...first.notes, ...(context.dryRun ? [] : [wayBack(backups, hooks, context)])]);
  return { ...plan, ...first, hooks, changes, notes, problems: missingKit(context) };
}

/** A client that skips kit's entry until it is approved would, in the meantime, run the event's hooks nowhere. */
function mustWait({ path, handler: { event } }: Movable, all: readonly Found[]): boolean {
  const running = all.filter((one) => one.path === path && one.handler.event === event && one.trust === "trusted");
  return running.some(({ outcome }) => typeof outcome !== "string") && !running.some(({ handler }) => handler.ours);
}

function withMoves(before: Configs, moves: readonly Move[], { projectDir }: Context): Result {
  let configs = before;
  for (const [scope, own] of [...groupBy(moves, (move) => move.scope)].toSorted(([a], [b]) => b.localeCompare(a))) {
    const others = itemsIn(configs, scope);
    const taken = own.find(({ item }) => others.some(({ name }) => name === item.name));
    if (taken) throw new KitError("usage", `"${taken.item.name}" was installed meanwhile. Run the import again.`);
    const used = configs.length > 0 ? clientsOf(configs) : [];
    const clients = unique([...used, ...own.flatMap(({ specs }) => specs.flatMap((spec) => spec.clients ?? []))]);
    const setsClients = !configOf(configs, scope) && (scope !== "local" || clients.length > used.length);
    const hooks = [...others, ...own.map(({ item, specs }) => ({ ...item, declares: specs }))];
    const destination = { scope, projectDir, configPath: configPath(scope, projectDir) };
    configs = withFields(configs, destination, { hooks, ...(setsClients && { clients }) });
  }
  return { configs };
}

type Backup = Change & { of: string };

/** A copy of the entries' file, as private as the file, that replaces no earlier one. */
function backupOf([entry]: readonly Movable[]): Backup[] {
  if (!entry) return [];
  const { settings, path: of } = entry;
  const named = (number: number): string => backupPathOf(settings, of, `.import-${number}`);
  let number = 1;
  while (existsSync(named(number))) number++;
  return [{ path: named(number), action: "create", text: readExact(of) ?? "", mode: statSync(of).mode & 0o777, of }];
}

/** Takes the entries out of their file, unless they are no longer as they were read. */
function removal(entries: readonly Movable[]): Change[] {
  const { settings, path } = entries[0] as Movable;
  const now = settings.handlersIn(readJsonObject(path));
  const places = entries.map(({ handler: { place, value, matcher } }) => {
    if (now.some((one) => isDeepStrictEqual([one.place, one.value, one.matcher], [place, value, matcher])))
      return place;
    throw new KitError("settings", `${path} changed meanwhile, so its hooks run twice now. Run the import again.`);
  });
  return settings.importer?.remove(path, places) ?? [];
}

function wayBack(backups: readonly Backup[], hooks: readonly string[], { scope }: Context): string {
  const uninstall = `kit uninstall ${hooks.join(" ")}${scope === "user" ? " --scope user" : ""}`;
  const copies = backups.map(({ path, of }) => `cp ${shellQuote(path)} ${shellQuote(of)}`);
  return `To go back, run: ${[...copies, uninstall].join(" && ")}`;
}
