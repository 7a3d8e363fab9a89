import { vendor } from "@kit/install";
import { dryRun, json } from "../command-line/args.ts";
import { type Command, command } from "../command-line/command.ts";
import { kitDir, loader } from "../installation.ts";
import { printReport } from "../reports/changes.ts";

export const vendorCommand: Command = command({
  name: "vendor",
  description: "Put kit's engine in .claude/kit, to commit, so that teammates need only Node",
  args: { remove: { type: "boolean", description: "Take the engine out again" }, "dry-run": dryRun, json },
  loadsHooks: true,
  async run(args) {
    const report = await vendor({ kitDir, loader, remove: args.remove, dryRun: args["dry-run"] });
    const headline = args.remove
      ? "The project has no vendored engine. Each teammate needs a kit of their own."
      : "The engine is vendored. Commit .claude/, and a clone needs only Node.";
    return printReport(report, headline, args);
  },
});
