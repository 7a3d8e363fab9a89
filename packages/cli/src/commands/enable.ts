import { disable, enable } from "@kit/install";
import { KitError } from "@kit/shared";
import { dryRun, json, scope } from "../command-line/args.ts";
import { type Command, command } from "../command-line/command.ts";
import { kitDir } from "../installation.ts";
import { printReport } from "../reports/changes.ts";

const WHERE = { local: "for this checkout", project: "for the project", user: "for this user" };

export const enableCommand: Command = switchCommand("enable", "Switch hooks back on", enable);
export const disableCommand: Command = switchCommand("disable", "Switch hooks off for this checkout", disable);

function switchCommand(name: "enable" | "disable", description: string, operation: typeof enable): Command {
  return command({
    name,
    description,
    args: {
      names: { type: "positional", required: false, description: "The hooks' names, or bundle:<name>" },
      scope: { ...scope, description: "For this checkout (the default), for the whole project, or a hook of your own" },
      "dry-run": dryRun,
      json,
    },
    async run(args) {
      if (args._.length === 0) throw new KitError("usage", `Name the hook to ${name}. See: kit show`);
      const report = await operation(args._, { kitDir, scope: args.scope, dryRun: args["dry-run"] });
      const done = name === "enable" ? "Enabled" : "Disabled";
      return printReport(report, `${done} ${report.hooks.join(", ")} ${WHERE[report.scope]}.`, args);
    },
  });
}
