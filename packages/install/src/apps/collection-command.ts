import { basename, relative } from "node:path";
import { parseArgs } from "node:util";
import { chooseClients, CLIENT_CHOICES } from "@kit/clients/settings";
import { KitError, messageOf, printable, suggest } from "@kit/shared";
import type { Collection } from "./collection.ts";

const FLAGS = {
  scope: { type: "string" },
  client: { type: "string", multiple: true },
  "dry-run": { type: "boolean" },
  json: { type: "boolean" },
  help: { type: "boolean", short: "h" },
} as const;

const print = (text: string): void => console.log(printable(text));

const usage = (name: string): string => `Installs or removes the apps of the collection "${name}".

Usage: ${basename(process.argv[1] ?? name)} install|uninstall [options]

  --scope project|local|user      Who it is for. Default: project
  --client ${CLIENT_CHOICES}
                                  Only for these clients. Default: each app's own
  --dry-run                       Show what would change, and change nothing
  --json                          Print JSON`;

/** Runs a collection's command line and gives its exit code. An unknown flag is refused: a mistyped `--dry-run` must not write. */
export async function runCollectionCommand(collection: Collection, args: string[]): Promise<number> {
  try {
    const { values, positionals } = parseArgs({ args, options: FLAGS, allowPositionals: true });
    const [word, extra] = positionals;
    if (values.help || args.length === 0) {
      print(usage(collection.name));
      return 0;
    }
    const action = oneOf(word ?? "", ["install", "uninstall"], "a command");
    if (extra !== undefined) throw new KitError("usage", `${action} takes no arguments, but got "${extra}".`);
    const dryRun = values["dry-run"] === true;
    const report = await collection[action]({
      scope: values.scope === undefined ? undefined : oneOf(values.scope, ["project", "local", "user"], "a scope"),
      clients: values.client?.join() === "all" ? "all" : chooseClients(values.client),
      dryRun,
    });
    const changes = report.changes
      .filter((one) => !one.internal)
      .map((one) => ({ action: one.action, path: one.path }));
    if (values.json) console.log(JSON.stringify({ ...report, dryRun, changes }, undefined, 2));
    else {
      const done = `${action === "install" ? "Installed" : "Uninstalled"} ${report.hooks.join(", ") || "nothing"}.`;
      for (const one of changes) print(`  ${dryRun ? "would " : ""}${one.action} ${relative("", one.path)}`);
      print(dryRun ? "Dry run: nothing was changed." : done);
      for (const note of report.notes) print(`Note: ${note}`);
      for (const problem of report.problems) console.error(printable(problem));
    }
    return report.problems.length > 0 ? 1 : 0;
  } catch (error) {
    console.error(printable(`${collection.name}: ${messageOf(error)}`));
    return 1;
  }
}

function oneOf<const Word extends string>(given: string, choices: readonly Word[], what: string): Word {
  const word = choices.find((choice) => choice === given);
  if (word) return word;
  throw new KitError("usage", `"${given}" is not ${what}.${suggest(given, choices)}`);
}
