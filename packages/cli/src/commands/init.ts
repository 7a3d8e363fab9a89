import { chooseClients, init, install } from "@kit/install";
import { configPath } from "@kit/shared";
import { dryRun, json, scope } from "../command-line/args.ts";
import { type Command, command } from "../command-line/command.ts";
import { clients } from "../command-line/install-args.ts";
import { fittingChecks } from "../fitting-checks.ts";
import { kitDir, loader } from "../installation.ts";
import { printReport } from "../reports/changes.ts";
import { firstSyncNotes } from "../reports/mcp-sync.ts";
import { askLine, hasTerminal, isYes } from "../terminal/confirm.ts";
import { columns } from "../terminal/layout.ts";
import { print } from "../terminal/print.ts";

const SAFETY = {
  template: "bundle:safety",
  does: "Stops destructive commands, keeps secrets from the agent, and can undo a turn",
};
type Offer = (typeof SAFETY)[];

export const initCommand: Command = command({
  name: "init",
  description: "Set up a project, a checkout or this user for hooks, and offer those that fit",
  args: { client: clients("The clients to use"), scope, "dry-run": dryRun, json },
  loadsHooks: true,
  async run(args) {
    const options = { kitDir, loader, scope: args.scope, dryRun: args["dry-run"] };
    const report = await init({ ...options, clients: chooseClients(args.client) });
    const isUser = report.scope === "user";
    if (!isUser) report.notes.push(...(await firstSyncNotes(report.projectDir, args["dry-run"])));
    const done = `kit is set up ${isUser ? "for this user" : `in ${report.projectDir}`}.`;

    // The offer is made once, with the config.
    const config = configPath(report.scope, report.projectDir);
    if (!report.changes.some(({ action, path }) => action === "create" && path === config))
      return printReport(report, `${done} Next: kit install <hook file>, or see kit install --list`, args);

    const offer = [SAFETY, ...(isUser ? [] : fittingChecks(report.projectDir))];
    const flags = report.scope === "project" ? [] : ["--scope", report.scope];
    const next = ["kit install", ...offer.map(({ template }) => template), ...flags].join(" ");
    if (!hasTerminal() || args.json || args["dry-run"] || report.problems.length > 0)
      return printReport(Object.assign(report, { next }), `${done} Next: ${next}`, args);

    printReport(report, done, args);
    const chosen = (await choose(offer)).map(({ template }) => template);
    if (chosen.length === 0) return print(`Nothing more was installed. To do it later: ${next}`);
    const installed = await install(chosen, options);
    installed.notes = installed.notes.filter((note) => !report.notes.includes(note));
    return printReport(
      installed,
      `Installed ${installed.hooks.join(", ")}. Try: kit try --bash "git reset --hard"`,
      args,
    );
  },
});

async function choose(offer: Offer): Promise<Offer> {
  const rows = columns(offer.map(({ template, does }) => [template, does]));
  process.stderr.write(`\nkit suggests:\n${rows.map((row) => `  ${row}\n`).join("")}`);
  const answer = await askLine(offer.length > 1 ? "Install them? [Y/n, or s for safety alone]" : "Install it? [Y/n]");
  if (answer === "" || isYes(answer)) return offer;
  return /^s(?:afety)?$/i.test(answer ?? "") ? [SAFETY] : [];
}
