import { relative } from "node:path";
import type { Catalog, Report } from "@kit/install";
import { printable } from "@kit/shared";
import { color, print, printError, printJson } from "../terminal/print.ts";

const DONE = { create: "created", update: "updated", replace: "replaced", remove: "removed" };

/** Prints what an operation did, and gives the exit code. */
export function printReport(report: Report, headline: string, args: { json?: boolean; "dry-run"?: boolean }): number {
  const changes = report.changes.filter((change) => !change.internal).map(({ action, path }) => ({ action, path }));
  if (args.json) printJson({ ...report, dryRun: args["dry-run"] === true, changes });
  else {
    for (const { action, path } of changes) {
      print(`  ${color.dim(args["dry-run"] ? `would ${action}` : DONE[action])} ${printable(shortPath(path))}`);
    }
    print(args["dry-run"] ? "Dry run: nothing was changed." : printable(headline));
    for (const note of report.notes) print(`${color.yellow("Note:")} ${printable(note)}`);
    for (const problem of report.problems) printError(problem);
  }
  return report.problems.length > 0 ? 1 : 0;
}

export function printCatalog({ templates, bundles }: Catalog): void {
  const names = [...templates.map(({ name }) => name), ...bundles.map(({ name }) => `bundle:${name}`)];
  const width = Math.max(0, ...names.map((name) => name.length));
  const row = (name: string, text: string): void => print(`  ${name.padEnd(width)}  ${text}`);
  print(color.bold("Templates"));
  for (const { name, description } of templates) row(name, description);
  print(`\n${color.bold("Bundles")}`);
  for (const bundle of bundles) {
    row(`bundle:${bundle.name}`, bundle.description);
    row("", color.dim(bundle.templates.join(", ")));
  }
  print("\nAdd one with: kit install <name>. To change its code, add --copy.");
}

export function shortPath(path: string): string {
  const near = relative(process.cwd(), path);
  return near === "" || near.startsWith("..") ? path : near;
}
