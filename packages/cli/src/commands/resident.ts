import { chooseClients, setResident } from "@kit/install";
import { KitError } from "@kit/shared";
import { dryRun, json } from "../command-line/args.ts";
import { type Command, command } from "../command-line/command.ts";
import { clients } from "../command-line/install-args.ts";
import { kitDir } from "../installation.ts";
import { printReport } from "../reports/changes.ts";

export const RESIDENT_IS_ON = "Resident mode is on, from the next session.";

export const residentCommand: Command = command({
  name: "resident",
  description: "Keep this checkout's hooks loaded in an MCP server for the length of a session",
  args: {
    state: { type: "positional", required: false, description: "on or off" },
    client: clients("Only for these clients"),
    "dry-run": dryRun,
    json,
  },
  async run(args) {
    const state = args._.join(" ");
    if (state !== "on" && state !== "off")
      throw new KitError("usage", "Say which: kit resident on, or kit resident off.");
    const on = state === "on";
    const report = await setResident(on, { kitDir, dryRun: args["dry-run"], clients: chooseClients(args.client) });
    return printReport(report, on ? RESIDENT_IS_ON : "Resident mode is off.", args);
  },
});
