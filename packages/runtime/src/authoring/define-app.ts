import { isRecord } from "@kit/shared";
import type { ClientName } from "@kit/types/config";
import type { ArgsDef, CommandDef } from "citty";
import { APP } from "../engine/app.ts";
import { currentLoader } from "../loader/registration.ts";
import { callerFile, callStack, isEntryFile } from "../standalone/caller.ts";

/** What `defineHook` returns, whatever its events and tools. */
export interface AppHook {
  readonly on: unknown;
  readonly run: CallableFunction;
}

export interface AppDefinition {
  /** Names its entry in kit's config, wherever the file is. Letters, digits, ".", "-" and "_". */
  name: string;
  /** Default: all that the project uses. A hook's own `clients` may narrow them. */
  clients?: readonly ClientName[];
  /** In the order that settles ties of priority. Each is called `<app>/<its name, or else its event>`. */
  hooks: readonly AppHook[];
}

/** A citty command, or a function that gives one or imports a module whose default export is one. */
export type AppCommand<Args extends ArgsDef = ArgsDef> =
  | CommandDef<Args>
  | (() => CommandDef<Args> | Promise<CommandDef<Args> | { default: CommandDef<Args> }>);

export interface App extends Readonly<AppDefinition> {
  /** The file that called `defineApp`. Unset when kit itself loads the app. */
  readonly file: string | undefined;
  /**
   * If the calling file was run directly, runs `cli` with the program's arguments. If kit is loading the file, tells
   * kit that this is its app. Otherwise it does nothing.
   */
  main<Args extends ArgsDef>(this: void, cli: AppCommand<Args>): void;
}

/**
 * Groups hooks under one stable name. Export it as a file's default, or call its `main`, and install the file.
 *
 * @example
 * export default defineApp({ name: "release", clients: ["claude-code", "codex"], hooks: [noPublish, changelog] });
 */
export function defineApp(definition: AppDefinition): App {
  const file = currentLoader() ? undefined : callerFile(defineApp);
  const app = { ...definition, [APP]: definition, file, main };

  function main<Args extends ArgsDef>(cli: AppCommand<Args>): void {
    const register = currentLoader();
    if (register) register(app, callStack(main));
    // Nothing to await: a lazily imported command may import this file, which must have finished by then.
    else if (isEntryFile(callerFile(main))) void runCommand(cli);
  }
  return app;
}

async function runCommand<Args extends ArgsDef>(cli: AppCommand<Args>): Promise<void> {
  const { runMain } = await import("citty");
  const command = typeof cli === "function" ? await cli() : cli;
  // A command's own `default` is the name of a subcommand, or a function or promise that gives one.
  const isModule = isRecord(command.default) && !("then" in command.default);
  await runMain((isModule ? command.default : command) as CommandDef<Args>);
}
