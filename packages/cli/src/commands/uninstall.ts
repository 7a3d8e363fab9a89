import { uninstall } from "@kit/install";
import { KitError } from "@kit/shared";
import { dryRun, json, scope } from "../command-line/args.ts";
import { type Command, command } from "../command-line/command.ts";
import { kitDir } from "../installation.ts";
import { printReport } from "../reports/changes.ts";

export const uninstallCommand: Command = command({
  name: "uninstall",
  description: "Remove hooks from the config and the clients' settings; their files stay",
  args: {
    names: { type: "positional", required: false, description: "The hooks' names, or bundle:<name>" },
    all: { type: "boolean", description: "Remove every hook" },
    scope,
    "dry-run": dryRun,
    json,
  },
  async run(args) {
    if (args._.length > 0 === Boolean(args.all))
      throw new KitError("usage", "Give either the names of hooks or --all.");
    const report = await uninstall(args.all ? "all" : args._, { kitDir, scope: args.scope, dryRun: args["dry-run"] });
    const headline = report.hooks.length > 0 ? `Uninstalled ${report.hooks.join(", ")}.` : "No hook was removed.";
    return printReport(report, headline, args);
  },
});
