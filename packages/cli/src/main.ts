import { stripVTControlCharacters } from "node:util";
import { codeOf, KitError, messageOf, suggest } from "@kit/shared";
import { defineCommand, renderUsage } from "citty";
import manifest from "../package.json" with { type: "json" };
import type { Command } from "./command-line/command.ts";
import { print, printError, stripColorIfUnwanted } from "./terminal/print.ts";

const COMMANDS: Record<string, () => Promise<{ default: Command }>> = {
  init: () => import("./commands/init.ts"),
  install: () => import("./commands/install.ts"),
  uninstall: () => import("./commands/uninstall.ts"),
  enable: () => import("./commands/enable.ts"),
  disable: () => import("./commands/disable.ts"),
  show: () => import("./commands/show.ts"),
  logs: () => import("./commands/logs.ts"),
  try: () => import("./commands/try.ts"),
  replay: () => import("./commands/replay.ts"),
  usage: () => import("./commands/usage.ts"),
  ui: () => import("./commands/ui.ts"),
  doctor: () => import("./commands/doctor.ts"),
  resident: () => import("./commands/resident.ts"),
  serve: () => import("./commands/serve.ts"),
  run: () => import("./commands/run.ts"),
  hook: () => import("./commands/hook.ts"),
  forward: () => import("./commands/forward.ts"),
  format: () => import("./commands/format.ts"),
  "gen-mcp-types": () => import("./commands/gen-mcp-types.ts"),
  transcript: () => import("./commands/transcript.ts"),
  "add-subagent-state": () => import("./commands/add-subagent-state.ts"),
  "clear-subagent-state": () => import("./commands/clear-subagent-state.ts"),
};

const kit = defineCommand({
  meta: { name: "kit", version: manifest.version, description: "Typed hooks for coding agents" },
  subCommands: Object.fromEntries(
    Object.entries(COMMANDS).map(([name, load]) => [name, async () => (await load()).default.usage]),
  ),
});

/** Runs a command line and gives its exit code. The one place where errors are printed. */
export async function main([name = "--help", ...args]: string[]): Promise<number> {
  // A reader such as `head` may leave early.
  process.stdout.on("error", (error) => process.exit(codeOf(error) === "EPIPE" ? 0 : 1));
  try {
    if (name === "--version" || name === "-v") return printed(manifest.version);
    if (name === "help" && args[0]) return await main([args[0], "--help"]);
    if (["--help", "-h", "help"].includes(name)) return printed(await renderUsage(kit));
    const load = Object.hasOwn(COMMANDS, name) ? COMMANDS[name] : undefined;
    if (!load) throw new KitError("usage", `"${name}" is not a command.${suggest(name, Object.keys(COMMANDS))}`);
    const { default: command } = await load();
    if (args.includes("--help") || args.includes("-h")) return printed(await renderUsage(command.usage, kit));
    return await command.run(args);
  } catch (error) {
    // citty colours the values that it quotes.
    if (codeOf(error) === "EARG") return failed(stripVTControlCharacters(messageOf(error)));
    const explained = error instanceof KitError || codeOf(error) !== undefined;
    return failed(explained || !(error instanceof Error) ? messageOf(error) : String(error.stack));
  }
}

function failed(message: string): number {
  printError(message);
  return 1;
}

function printed(text: string): number {
  print(stripColorIfUnwanted(text));
  return 0;
}
