import { dirname } from "node:path";
import { callerFile, currentLoader, isEntryFile } from "@kit/runtime/engine";
import { KitError } from "@kit/shared";
import { contextOf, type Report } from "../context.ts";
import { runCollectionCommand } from "./collection-command.ts";
import { installMembers } from "./install-members.ts";
import { type AppOptions, pathOf } from "./load-app.ts";
import { uninstallApps } from "./uninstall-app.ts";

export interface CollectionDefinition {
  /** Stored with each member in kit's config, so that an app can be removed once the list no longer has it. */
  name: string;
  /** The apps' files, in order. A relative path starts at the file that calls `defineCollection`. */
  apps: readonly (string | URL)[];
}

export interface Collection {
  readonly name: string;
  /** Absolute paths. */
  readonly apps: readonly string[];
  /** Makes the scope hold these apps in this order. If one of them cannot be installed, nothing is changed. */
  install(this: void, options?: AppOptions): Promise<Report>;
  /** Removes every app that it installed, without loading any. */
  uninstall(this: void, options?: AppOptions): Promise<Report>;
  /** If the calling file was run directly, runs its `install` or `uninstall` command. Otherwise it does nothing. */
  main(this: void): void;
}

/**
 * Several apps that are installed together, each with its own dependencies.
 *
 * @example
 * defineCollection({ name: "team", apps: ["./release/app.ts", "./secrets/app.ts"] }).main();
 */
export function defineCollection({ name, apps: files }: CollectionDefinition): Collection {
  if (typeof name !== "string" || !name.trim()) throw new KitError("usage", 'A collection needs a "name".');
  if (!Array.isArray(files) || !files.every((file) => typeof file === "string" || file instanceof URL))
    throw new KitError("usage", `The "apps" of the collection "${name}" must be a list of paths or file URLs.`);
  const caller = callerFile(defineCollection);
  const base = caller ? dirname(caller) : process.cwd();
  const apps = files.map((file: string | URL) => pathOf(file, base));
  const near = [base, ...apps.map((path) => dirname(path))];

  const collection: Collection = {
    name,
    apps,
    install: async (options = {}) => installMembers(name, apps, contextOf(options, near), options),
    uninstall: async (options = {}) => uninstallApps({ collection: name }, contextOf(options, near), options),
    main,
  };
  function main(): void {
    if (currentLoader() || !isEntryFile(callerFile(main))) return;
    void runCollectionCommand(collection, process.argv.slice(2)).then((code) =>
      // An app that was loaded to be checked may have left a timer or a socket open.
      process.stdout.write("", () => process.stderr.write("", () => process.exit(code))),
    );
  }
  return collection;
}
