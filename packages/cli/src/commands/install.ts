import { chooseClients, install, listTemplates, sync } from "@kit/install";
import { KitError } from "@kit/shared";
import { dryRun, json, jsonObject, list, scope } from "../command-line/args.ts";
import { type Command, command } from "../command-line/command.ts";
import { clients } from "../command-line/install-args.ts";
import { kitDir, loader } from "../installation.ts";
import { printCatalog, printReport } from "../reports/changes.ts";
import { confirmRepository } from "../terminal/confirm.ts";
import { printJson } from "../terminal/print.ts";

export const installCommand: Command = command({
  name: "install",
  description: "Install hooks; with none, bring the clients' settings into step with the config",
  args: {
    hooks: {
      type: "positional",
      required: false,
      description: "Hook files, scripts, templates, bundle:<name>, npm:<package> or git URLs",
    },
    list: { type: "boolean", description: "Show the templates and bundles" },
    copy: { type: "boolean", description: "Copy a template into .claude/hooks, and install the copy" },
    options: { type: "string", valueHint: "json", description: "The hook's options, as a JSON object" },
    on: { type: "string", valueHint: "event,…", description: "A script's or function's events, or some of a hook's" },
    tools: {
      type: "string",
      valueHint: "tool,…",
      description: "The tools to run a script for, or a regular expression",
    },
    name: { type: "string", description: "Install it under this name" },
    client: clients("Install for these clients, whichever the hook names"),
    yes: { type: "boolean", alias: "y", description: "Install from a git URL without being asked" },
    scope,
    "dry-run": dryRun,
    json,
  },
  loadsHooks: true,
  async run(args) {
    if (args.list) {
      if (args._.length > 0) throw new KitError("usage", "--list installs nothing. Give either it or hooks.");
      const catalog = await listTemplates(kitDir, loader);
      return args.json ? printJson(catalog) : printCatalog(catalog);
    }
    const options = { kitDir, loader, scope: args.scope, dryRun: args["dry-run"] };
    const needsHook = (["on", "tools", "name", "client", "options", "copy"] as const).find((flag) => args[flag]);
    if (args._.length === 0 && needsHook)
      throw new KitError("usage", `--${needsHook} is about a hook file or a template. Name one.`);
    if (args._.length === 0) return printReport(await sync(options), "The settings are in step with the config.", args);
    const report = await install(args._, {
      ...options,
      on: list(args.on),
      tools: args.tools,
      name: args.name,
      clients: chooseClients(args.client),
      options: jsonObject("--options", args.options),
      copy: args.copy,
      confirm: (preview) => confirmRepository(preview, Boolean(args.yes || args["dry-run"])),
    });
    return printReport(report, `Installed ${report.hooks.join(", ") || "nothing new"} (${report.scope} scope).`, args);
  },
});
