import { importHooks, type ImportPlan } from "@kit/install";
import { groupBy } from "@kit/shared";
import { dryRun, json, scope } from "../command-line/args.ts";
import { type Command, command } from "../command-line/command.ts";
import { kitDir } from "../installation.ts";
import { printReport, shortPath } from "../reports/changes.ts";
import { askToAgree, spelledOut } from "../terminal/confirm.ts";
import { counted } from "../terminal/layout.ts";

export const importCommand: Command = command({
  name: "import",
  description: "Move the hand-written entries of the clients' settings under kit",
  args: {
    yes: { type: "boolean", alias: "y", description: "Go ahead without being asked" },
    scope: { ...scope, description: "Whose settings to take. Default: the project's and the local ones" },
    "dry-run": dryRun,
    json,
  },
  async run(args) {
    let isShown = false;
    const show = (plan: Omit<ImportPlan, "notes">): void => {
      if (!isShown && !args.json) process.stdout.write(describe(plan));
      isShown = true;
    };
    const report = await importHooks({
      kitDir,
      scope: args.scope,
      dryRun: args["dry-run"],
      async confirm(plan) {
        show(plan);
        if (args.yes || args["dry-run"]) return true;
        const lines = [
          ...(args.json ? [describe(plan)] : []),
          ...plan.notes.map((note) => `Note: ${spelledOut(note)}\n`),
        ];
        process.stderr.write(lines.join(""));
        return askToAgree("Move them under kit?", "import them");
      },
    });
    show(report);
    const { length } = report.hooks;
    const done = `Imported ${counted(length, "hook")}. See them with: kit show`;
    return printReport(report, length > 0 ? done : "There is nothing to import.", args);
  },
});

function describe({ imported, left }: Omit<ImportPlan, "notes">): string {
  const lines = [...groupBy([...imported, ...left], ({ file }) => file)].flatMap(([file, entries]) => [
    shortPath(file),
    ...entries.flatMap((entry) => {
      if ("reason" in entry) return `  leave  ${entry.place}: ${entry.reason}.`;
      const when = [entry.event, entry.matcher].filter(Boolean).join(" ");
      const what = `${entry.waits ? "copy" : "move"}   ${entry.name} (${when}; ${entry.scope} scope)`;
      return [`  ${what}`, `           ${entry.command}`];
    }),
  ]);
  return lines.map((line) => `${spelledOut(line)}\n`).join("");
}
