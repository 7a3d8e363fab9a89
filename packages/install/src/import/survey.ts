import { type Client, eventSpec } from "@kit/clients";
import {
  type Handler,
  type ImportedCommand,
  readJsonObject,
  type Settings,
  SETTINGS,
  type Trust,
} from "@kit/clients/settings";
import { clientsOf } from "@kit/host";
import { attempt } from "@kit/shared";
import type { Scope } from "@kit/types/config";
import { specsOfCommand } from "../command-hooks.ts";
import { incompatibilitiesOf } from "../compatibility.ts";
import { findClient } from "../find-client.ts";
import type { Configs } from "../operations/operation.ts";
import type { Setup } from "../setup.ts";
import { scopeFor } from "./destination.ts";

/** A handler in a client's settings. */
export interface Found {
  settings: Settings;
  path: string;
  handler: Handler;
  /** The scope that it would go to. */
  scope: Scope;
  /** Unset if the client runs every handler. */
  trust?: Trust;
  /** What it becomes, or why it stays. */
  outcome: ImportedCommand | string;
}

/** Under kit, such a hook would start itself without end. */
const RUNS_KIT = /\bkit(?:\S*\/bin\.js)?["']?\s+run\b|\bkit\/(?:project|user)\.(?:sh|cjs)|\/\.claude\/kit;/;
/** As many as a client allows in a row, if it has a limit. */
export const MAX_BLOCKS = 8;

/** The content of an imported hook's file. */
export function contentOf({ command, matcher, ...rest }: ImportedCommand, event: string, client: Client): object {
  const maxBlocks = eventSpec(client, event).loops && MAX_BLOCKS;
  return { imported: true, command, events: [event], matcher, clients: [client.name], ...rest, maxBlocks };
}

/** The handlers in the settings of some of a setup's scopes, each with what can be done with it. */
export async function survey(
  setup: Setup,
  scopes: readonly Scope[],
  configs: Configs,
  among: readonly Settings[] = SETTINGS,
): Promise<Found[]> {
  const byClient = among.map(async (settings) => {
    const pathOf = (scope: Scope): string => settings.path(scope, setup.projectDir);
    const own = scopes.filter((scope, index) => scopes.map(pathOf).indexOf(pathOf(scope)) === index);
    const found = (await Promise.all(own.map((scope) => foundIn(settings, scope, setup, configs)))).flat();
    const elsewhere = [...new Set((["user", "project", "local"] as const).map(pathOf))]
      .filter((path) => !own.map(pathOf).includes(path))
      .flatMap((path) =>
        settings.handlersIn(attempt(() => readJsonObject(path, settings))).map((handler) => ({ path, handler })),
      );
    if (settings.importer?.keepsPositions) keepNeighbours(found);
    if (!settings.client.addsUpEntries) keepTwins(found, elsewhere);
    return found;
  });
  return (await Promise.all(byClient)).flat();
}

async function foundIn(settings: Settings, source: Scope, setup: Setup, configs: Configs): Promise<Found[]> {
  const { client, importer, program } = settings;
  const path = settings.path(source, setup.projectDir);
  const content = readJsonObject(path, settings);
  const handlers = settings.handlersIn(content);
  if (handlers.every(({ ours }) => ours)) return [];
  const trustOf = await importer?.trustIn?.(
    path,
    setup.projectDir,
    program && findClient(program.name, setup.projectDir),
  );
  const { scope, unsafe } = scopeFor(path, source, setup);
  const used = clientsOf(scope === "local" ? configs : configs.filter((one) => one.scope !== "local"));
  const isSetUp = used.includes(client.name) || !configs.some((one) => scope === "local" || one.scope === scope);
  const isDropped = settings.faults?.(content).some(({ dropsFile }) => dropsFile);

  const outcomeOf = (handler: Handler): Found["outcome"] => {
    if (handler.ours) return "it is kit's";
    if (!importer) return `kit cannot yet read replies as ${client.label} does`;
    if (isDropped) return `${client.label} ignores this whole file. See why with: kit doctor`;
    const read = importer.read(handler, content);
    if (typeof read === "string") return read;
    if (RUNS_KIT.test(read.command.join(" "))) return "it runs kit itself";
    if (trustOf?.(handler) === "off") return `it is switched off in ${client.label}`;
    const [spec] = attempt(() => specsOfCommand(contentOf(read, handler.event, client), path)) ?? [];
    if (!spec || incompatibilitiesOf(spec, [client.name]).length > 0)
      return `its matcher or timeout is not one that kit can serve on ${client.label}`;
    const cure = `kit init --client ${[...used, client.name].join(",")}${scope === "project" ? "" : ` --scope ${scope}`}`;
    return unsafe ?? (isSetUp ? read : `kit is not set up for ${client.label} here. First run: ${cure}`);
  };
  return handlers.map((handler) => ({
    settings,
    path,
    handler,
    scope,
    trust: trustOf?.(handler),
    outcome: outcomeOf(handler),
  }));
}

/** Where a client runs equal commands once, they move together or not at all. */
export function sameCommandKey({ event, value }: Handler): string {
  return JSON.stringify([event, value.command, value.args, value.if]);
}

function keepTwins(found: Found[], elsewhere: readonly Pick<Found, "path" | "handler">[]): void {
  const staying = [...elsewhere, ...found.filter(({ outcome }) => typeof outcome === "string")];
  for (const one of found) {
    const twin = staying.find(({ handler }) => sameCommandKey(handler) === sameCommandKey(one.handler));
    if (twin && typeof one.outcome !== "string")
      one.outcome = `the same command stays in ${twin.path}, so it would run twice. Remove one of the two`;
  }
}

/** Removing a handler would move those after it in its group, and the client would stop trusting them. */
function keepNeighbours(found: Found[]): void {
  for (const [index, one] of [...found.entries()].toReversed()) {
    const next = found[index + 1];
    const isPinned = next?.handler.matcherPlace === one.handler.matcherPlace && typeof next.outcome === "string";
    if (isPinned && typeof one.outcome !== "string")
      one.outcome = `${next.handler.place} stays, and would lose its trust if this one went`;
  }
}
