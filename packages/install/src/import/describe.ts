import { existsSync, readdirSync } from "node:fs";
import { dirname, join } from "node:path";
import { eventSpec } from "@kit/clients";
import { DOCTORS } from "@kit/clients/doctor";
import { type Handler, readJsonObject, SETTINGS } from "@kit/clients/settings";
import { redact } from "@kit/runtime/engine";
import { attempt } from "@kit/shared";
import type { ClientName, Scope } from "@kit/types/config";
import { unique } from "../operations/operation.ts";
import { lineOf, type Movable, type Move } from "./plan.ts";
import { type Found, MAX_BLOCKS } from "./survey.ts";

interface Place {
  client: ClientName;
  file: string;
  /** Where in the file, such as `hooks.PreToolUse[0].hooks[1]`. */
  place: string;
  event: string;
}

/** What becomes of each hand-written entry. */
export interface ImportPlan {
  /** `command` is without what looks like a credential. One that `waits` is copied, and stays until a later import. */
  imported: (Place & { name: string; scope: Scope; matcher?: string; command: string; waits?: true })[];
  left: (Place & { reason: string })[];
  notes: string[];
}

type Left = Pick<Found, "settings" | "path" | "handler"> & { reason: string };

const MAX_COMMAND = 2000;

export function describePlan(moves: readonly Move[], left: readonly Left[], waiting: readonly Movable[]): ImportPlan {
  const placeOf = ({ settings, path, handler }: Omit<Left, "reason">): Place => ({
    client: settings.client.name,
    file: path,
    place: handler.place,
    event: handler.event,
  });
  const imported = moves.flatMap(({ item: { name }, scope, from }) =>
    from.map((one) => ({
      ...placeOf(one),
      name,
      scope,
      matcher: one.outcome.matcher,
      command: redact(lineOf(one), MAX_COMMAND),
      waits: waiting.includes(one) || undefined,
    })),
  );
  const notes = moves.flatMap((move) => move.from.flatMap((one) => notesOn(one, waiting.includes(one))));
  return { imported, left: left.map((one) => ({ ...placeOf(one), reason: one.reason })), notes: unique(notes) };
}

/** What will not be quite as before. */
function notesOn({ settings: { client }, path, handler, scope, trust, outcome }: Movable, waits: boolean): string[] {
  const approval = trust ? ` They must also approve its entries in ${client.label}.` : "";
  const notes = [
    scope === "project" &&
      `Once this is committed, teammates need kit for these hooks, or the engine that kit vendor commits.${approval}`,
    outcome.async && "What an async hook says may now reach the agent later, with the next prompt at the latest.",
    outcome.onFailure === "block" && 'If a hook with "onFailure": "block" fails, you are asked where that is possible.',
    eventSpec(client, handler.event).loops && `A hook can keep the agent going ${MAX_BLOCKS} times for one prompt.`,
    waits &&
      `${client.label} does not trust kit's entries yet, so the ones that it runs now stay in ${path}. Approve kit's there, and run this import again at once: until then they run twice.`,
    trust === "untrusted" &&
      `You have not approved ${handler.place} in ${client.label}. It will run once kit's entry is approved.`,
  ];
  return notes.filter((note) => typeof note === "string");
}

/** Handlers in the clients' other files, which kit does not edit. */
export function inOtherFiles(scopes: readonly Scope[], projectDir: string): Left[] {
  const files = scopes.flatMap((scope) => [
    ...DOCTORS.flatMap(({ settings, ...doctor }) =>
      (doctor.otherFiles?.({ scope, projectDir }, { cwd: projectDir, projectDir }) ?? []).map((file) => ({
        settings,
        path: file.path,
        read: (): unknown => ({ hooks: file.read() }),
      })),
    ),
    ...SETTINGS.filter(({ readsWholeFolder }) => readsWholeFolder).flatMap((settings) => {
      const own = settings.path(scope, projectDir);
      return (existsSync(dirname(own)) ? readdirSync(dirname(own)) : [])
        .map((name) => join(dirname(own), name))
        .filter((path) => path !== own && path.endsWith(".json"))
        .map((path) => ({ settings, path, read: (): unknown => readJsonObject(path, settings) }));
    }),
  ]);
  return [...new Map(files.map((file) => [file.path, file])).values()].flatMap(({ settings, path, read }) => {
    const reason = settings.importer
      ? "kit does not edit this file"
      : `kit cannot yet read replies as ${settings.client.label} does`;
    return settings.handlersIn(attempt(read)).map((handler: Handler) => ({ settings, path, handler, reason }));
  });
}
