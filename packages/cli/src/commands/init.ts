import { canBeResident, chooseClients, init, install, type Options, type Report, setResident } from "@kit/install";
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
import { RESIDENT_IS_ON } from "./resident.ts";

const SAFETY = {
  template: "bundle:safety",
  does: "Stops destructive commands, keeps secrets from the agent, and can undo a turn",
};
type Offer = (typeof SAFETY)[];

const RESIDENT_GAIN = "Resident mode keeps hooks loaded during a session, so that calls are several times quicker.";

export const initCommand: Command = command({
  name: "init",
  description: "Set up a project, a checkout or this user for hooks, and offer those that fit",
  args: {
    client: clients("The clients to use"),
    scope,
    resident: { type: "boolean", description: "Also switch resident mode on, for you and this checkout" },
    "dry-run": dryRun,
    json,
  },
  loadsHooks: true,
  async run(args) {
    const options = { kitDir, loader, scope: args.scope, dryRun: args["dry-run"] };
    const chosenClients = chooseClients(args.client);
    const report = await init({ ...options, clients: chosenClients });
    const isUser = report.scope === "user";
    if (!isUser) report.notes.push(...(await firstSyncNotes(report.projectDir, args["dry-run"])));
    const mayBeResident = !isUser && canBeResident(report.projectDir, chosenClients);
    if (args.resident) await addResident(report, mayBeResident, options);
    const done = `kit is set up ${isUser ? "for this user" : `in ${report.projectDir}`}.`;

    // The offer is made once, with the config.
    const config = configPath(report.scope, report.projectDir);
    if (!report.changes.some(({ action, path }) => action === "create" && path === config))
      return printReport(report, `${done} Next: kit install <hook file>, or see kit install --list`, args);

    const offer = [SAFETY, ...(isUser ? [] : fittingChecks(report.projectDir))];
    const flags = report.scope === "project" ? [] : ["--scope", report.scope];
    const next = ["kit install", ...offer.map(({ template }) => template), ...flags].join(" ");
    const offersResident = mayBeResident && args.resident === undefined;
    if (!hasTerminal() || args.json || args["dry-run"] || report.problems.length > 0) {
      if (offersResident) report.notes.push(`${RESIDENT_GAIN} To use it: kit resident on`);
      return printReport(Object.assign(report, { next }), `${done} Next: ${next}`, args);
    }

    printReport(report, done, args);
    const chosen = (await choose(offer))?.map(({ template }) => template);
    let code = 0;
    if (chosen?.length) {
      const installed = await install(chosen, options);
      installed.notes = installed.notes.filter((note) => !report.notes.includes(note));
      code = printReport(
        installed,
        `Installed ${installed.hooks.join(", ")}. Try: kit try --bash "git reset --hard"`,
        args,
      );
    } else print(`Nothing more was installed. To do it later: ${next}`);
    if (chosen && offersResident) await offerResident(options);
    return code;
  },
});

/** Does what --resident asks. A script may run on any machine, so where that cannot be done it is only a note. */
async function addResident(report: Report, isPossible: boolean, options: Options): Promise<void> {
  if (!isPossible) report.notes.push("Resident mode stays off: it is not available for this scope, client or system.");
  else if (options.dryRun) report.notes.push("Resident mode would be switched on.");
  else {
    report.changes.push(...(await setResident(true, options)).changes);
    report.notes.push(RESIDENT_IS_ON);
  }
}

async function offerResident(options: Options): Promise<void> {
  process.stderr.write(
    `\n${RESIDENT_GAIN}\nIt registers a local MCP server for you alone, and changes no committed file.\n`,
  );
  const answer = await askLine("Switch it on? [Y/n]");
  if (answer === "" || isYes(answer)) printReport(await setResident(true, options), RESIDENT_IS_ON, {});
  else print("To do it later: kit resident on");
}

/** Gives nothing if the user leaves. */
async function choose(offer: Offer): Promise<Offer | undefined> {
  const rows = columns(offer.map(({ template, does }) => [template, does]));
  process.stderr.write(`\nkit suggests:\n${rows.map((row) => `  ${row}\n`).join("")}`);
  const answer = await askLine(offer.length > 1 ? "Install them? [Y/n, or s for safety alone]" : "Install it? [Y/n]");
  if (answer === undefined) return undefined;
  if (answer === "" || isYes(answer)) return offer;
  return /^s(?:afety)?$/i.test(answer) ? [SAFETY] : [];
}
