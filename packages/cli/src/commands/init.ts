import { chooseClients, init } from "@kit/install";
import { dryRun, json, scope } from "../command-line/args.ts";
import { type Command, command } from "../command-line/command.ts";
import { clients } from "../command-line/install-args.ts";
import { kitDir, loader } from "../installation.ts";
import { printReport } from "../reports/changes.ts";
import { firstSyncNotes } from "../reports/mcp-sync.ts";

export const initCommand: Command = command({
  name: "init",
  description: "Set up a project, a checkout or this user for hooks",
  args: { client: clients("The clients to use"), scope, "dry-run": dryRun, json },
  loadsHooks: true,
  async run(args) {
    const options = { kitDir, loader, scope: args.scope, dryRun: args["dry-run"] };
    const report = await init({ ...options, clients: chooseClients(args.client) });
    if (report.scope !== "user") report.notes.push(...(await firstSyncNotes(report.projectDir, args["dry-run"])));
    const where = report.scope === "user" ? "for this user" : `in ${report.projectDir}`;
    const next = "Next: kit install <hook file>, or see kit install --list";
    return printReport(report, `kit is set up ${where}. ${next}`, args);
  },
});
