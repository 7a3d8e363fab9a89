import { buildPlugin, chooseClients } from "@kit/install";
import { KitError, printable } from "@kit/shared";
import { dryRun, json } from "../command-line/args.ts";
import { type Command, command } from "../command-line/command.ts";
import { clients } from "../command-line/install-args.ts";
import { kitDir, loader } from "../installation.ts";
import { printReport } from "../reports/changes.ts";
import { statusLine } from "../terminal/progress.ts";

export const buildCommand: Command = command({
  name: "build",
  description: "Build the project's hooks into a plugin that needs only Node",
  args: {
    plugin: { type: "string", valueHint: "folder", description: "Where to write it" },
    name: { type: "string", valueHint: "name", description: "The plugin's name, such as team-guards" },
    client: clients("The clients that it is for (default: the project's)"),
    without: { type: "string", valueHint: "hooks", description: "The hooks to leave out. A list takes commas" },
    "dry-run": dryRun,
    json,
  },
  loadsHooks: true,
  async run(args) {
    const { plugin: folder, name } = args;
    if (!folder || !name) throw new KitError("usage", "kit build needs --plugin <folder> and --name <name>.");
    const status = statusLine();
    const report = await buildPlugin({
      kitDir,
      loader,
      folder,
      name,
      clients: chooseClients(args.client),
      without: args.without?.split(",").map((hook) => hook.trim()),
      dryRun: args["dry-run"],
      onHook: (hook) => status?.(`Bundling ${printable(hook)}`),
    }).finally(() => status?.(""));
    return printReport(report, `Built the plugin ${name} in ${folder}, with ${report.hooks.join(", ")}.`, args);
  },
});
