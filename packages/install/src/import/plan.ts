import { existsSync } from "node:fs";
import { join, relative, sep } from "node:path";
import { isDeepStrictEqual } from "node:util";
import { type ImportedCommand, readJsonObject } from "@kit/clients/settings";
import { shellQuote } from "@kit/effects";
import { attempt, groupBy } from "@kit/shared";
import type { Scope } from "@kit/types/config";
import type { NewHook } from "../operations/install.ts";
import { specsOfCommand } from "../command-hooks.ts";
import { type Configs, unique } from "../operations/operation.ts";
import type { Setup } from "../setup.ts";
import { importFolder } from "./destination.ts";
import { namesFor } from "./names.ts";
import { contentOf, type Found, sameCommandKey } from "./survey.ts";

export type Movable = Found & { outcome: ImportedCommand };

/** A command hook that takes the place of some handlers. */
export interface Move extends NewHook {
  scope: Scope;
  path: string;
  content: object;
  from: Movable[];
  /** An earlier import installed it. */
  isInstalled: boolean;
  /** It is installed, but switched off. */
  isOff: boolean;
}

/** One hook for each command that a client would run, with a name that no other hook has. */
export function planMoves(movable: readonly Movable[], setup: Setup, configs: Configs): Move[] {
  const items = configs.flatMap(({ scope, config }) => config.hooks.map((item) => ({ ...item, scope })));
  const moves: Move[] = [];

  function move(from: Movable[], command: ImportedCommand, names: Iterable<string>, replaces?: string): Move {
    const { scope, settings, handler } = from[0] as Movable;
    const content = contentOf(command, handler.event, settings.client);
    for (const name of names) {
      const path = join(importFolder(setup, scope), `${name}.json`);
      const file = relative(scope === "user" ? setup.dir : setup.projectDir, path).replaceAll(sep, "/");
      const rivals = items.filter((item) => item.name === name);
      const isSame = isDeepStrictEqual(
        attempt(() => readJsonObject(path)),
        JSON.parse(JSON.stringify(content)),
      );
      const isInstalled = isSame && rivals.some((item) => item.file === file && item.scope === scope);
      const isFree = (isSame || !existsSync(path)) && rivals.every((item) => name === replaces && item.scope !== scope);
      if (!(isInstalled || isFree) || (name !== replaces && moves.some(({ item }) => item.name === name))) continue;
      const isOff = rivals.some(({ enabled }) => enabled === false);
      const specs = specsOfCommand(content, path, name);
      return { item: { name, file }, specs, scope, path, content, from, isInstalled, isOff };
    }
    return move(from, command, namesOf(from));
  }

  const keyOf = ({ settings, path, handler }: Movable): string =>
    settings.client.addsUpEntries ? path + handler.place : settings.client.name + sameCommandKey(handler);
  for (const copies of groupBy(movable, keyOf).values()) {
    const shared = copies.filter(({ scope }) => scope !== "local");
    const local = copies.filter(({ scope }) => scope === "local");
    const first = shared.length > 0 ? shared : local;
    const main = move(first, joined(first), namesOf(first));
    moves.push(main);
    if (first === local || local.length === 0) continue;
    // A local hook replaces the project's of the same name, so the command still runs once.
    if (isDeepStrictEqual(joined(copies), joined(shared))) main.from.push(...local);
    else moves.push(move(local, joined(copies), [main.item.name], main.item.name));
  }
  return moves;
}

/** A handler's command as one line. */
export function lineOf({ handler: { value } }: Pick<Found, "handler">): string {
  const words = Array.isArray(value.args) && [value.command, ...value.args].map((word) => shellQuote(String(word)));
  return words ? words.join(" ") : String(value.command);
}

function namesOf([first]: readonly Movable[]): Iterable<string> {
  return first ? namesFor(lineOf(first), first.handler.event, first.outcome) : [];
}

/** Equal commands run where any of their matchers applies, with the last one's settings, and hold if any did. */
function joined(copies: readonly Movable[]): ImportedCommand {
  const commands = copies.map(({ outcome }) => outcome);
  const matchers = unique(commands.map(({ matcher }) => matcher));
  const namesIn = (matcher = ""): string[] | undefined => (/^[\w| -]+$/.test(matcher) ? matcher.split("|") : undefined);
  const matcher = matchers.every((one) => namesIn(one))
    ? unique(matchers.flatMap((one) => namesIn(one) ?? [])).join("|")
    : matchers.map((one) => (namesIn(one) ? `^(?:${one})$` : one)).join("|");
  const last = commands.findLast(({ async }) => !async) ?? (commands.at(-1) as ImportedCommand);
  const holds = commands.some(({ onFailure }) => onFailure === "block");
  return {
    ...last,
    matcher: matchers.includes(undefined) ? undefined : matcher,
    onFailure: holds ? "block" : "continue",
  };
}
