import { install, sync } from "@kit/install";
import { KitError } from "@kit/runtime/engine";
import { client, clientList, dryRun, json, list, scope } from "../args.ts";
import { type Command, command } from "../command.ts";
import { kitDir, loader } from "../installation.ts";
import { printReport } from "../report.ts";

export default command({
  name: "install",
  description: "Install hooks; with none, bring the clients' settings into step with the config",
  args: {
    hooks: { type: "positional", required: false, description: "Hook files" },
    on: { type: "string", valueHint: "event,…", description: "The events of a plain function" },
    name: { type: "string", description: "Install it under this name" },
    client: client("Install for these clients, whichever the hook names"),
    scope,
    "dry-run": dryRun,
    json,
  },
  async run(args) {
    const options = { kitDir, loader, scope: args.scope, dryRun: args["dry-run"] };
    const needsFile = (["on", "name", "client"] as const).find((flag) => args[flag] !== undefined);
    if (args._.length === 0 && needsFile) throw new KitError("usage", `--${needsFile} is about a hook file. Name one.`);
    if (args._.length === 0) return printReport(await sync(options), "The settings are in step with the config.", args);
    const report = await install(args._, {
      ...options,
      on: list(args.on),
      name: args.name,
      clients: clientList(args.client),
    });
    return printReport(report, `Installed ${report.hooks.join(", ")} (${report.scope} scope).`, args);
  },
}) as Command;
