import { stripVTControlCharacters } from "node:util";
import { codeOf, KitError, messageOf, suggest } from "@kit/shared";
import { defineCommand, renderUsage } from "citty";
import manifest from "../package.json" with { type: "json" };
import type { Command } from "./command-line/command.ts";
import { versionNotes } from "./command-line/one-kit.ts";
import { color, print, printError } from "./terminal/print.ts";

/** Each is loaded only when it is used, so that no command pays for the libraries of another. */
const COMMANDS: Record<string, () => Promise<Command>> = {
  init: async () => (await import("./commands/init.ts")).initCommand,
  install: async () => (await import("./commands/install.ts")).installCommand,
  import: async () => (await import("./commands/import.ts")).importCommand,
  uninstall: async () => (await import("./commands/uninstall.ts")).uninstallCommand,
  enable: async () => (await import("./commands/enable.ts")).enableCommand,
  disable: async () => (await import("./commands/enable.ts")).disableCommand,
  "allow-once": async () => (await import("./commands/allow-once.ts")).allowOnceCommand,
  vendor: async () => (await import("./commands/vendor.ts")).vendorCommand,
  build: async () => (await import("./commands/build.ts")).buildCommand,
  show: async () => (await import("./commands/show.ts")).showCommand,
  logs: async () => (await import("./commands/logs.ts")).logsCommand,
  checkpoints: async () => (await import("./commands/checkpoints.ts")).checkpointsCommand,
  undo: async () => (await import("./commands/undo.ts")).undoCommand,
  try: async () => (await import("./commands/try.ts")).tryCommand,
  replay: async () => (await import("./commands/replay.ts")).replayCommand,
  usage: async () => (await import("./commands/usage.ts")).usageCommand,
  ui: async () => (await import("./commands/ui.ts")).uiCommand,
  doctor: async () => (await import("./commands/doctor.ts")).doctorCommand,
  resident: async () => (await import("./commands/resident.ts")).residentCommand,
  serve: async () => (await import("./commands/serve.ts")).serveCommand,
  run: async () => (await import("./commands/run.ts")).runCommand,
  hook: async () => (await import("./commands/run.ts")).hookCommand,
  forward: async () => (await import("./commands/forward.ts")).forwardCommand,
  format: async () => (await import("./commands/format.ts")).formatCommand,
  "gen-mcp-types": async () => (await import("./commands/gen-mcp-types.ts")).genMcpTypesCommand,
  transcript: async () => (await import("./commands/transcript.ts")).transcriptCommand,
  "add-subagent-state": async () => (await import("./commands/subagent-state.ts")).addSubagentStateCommand,
  "clear-subagent-state": async () => (await import("./commands/subagent-state.ts")).clearSubagentStateCommand,
};

/** These describe what hooks do, which another kit may not. The doctor and the commands that write have reports to say so in. */
const DESCRIBING = new Set(["show", "try", "replay", "ui", "format"]);

const kit = defineCommand({
  meta: { name: "kit", version: manifest.version, description: "Typed hooks for coding agents" },
  subCommands: Object.fromEntries(
    Object.entries(COMMANDS).map(([name, load]) => [name, async () => (await load()).usage]),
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
    const command = await load();
    if (args.includes("--help") || args.includes("-h")) return printed(await renderUsage(command.usage, kit));
    // With --json, a second process comes through here.
    if (DESCRIBING.has(name) && !process.env.KIT_HANDED_OVER) versionNotes(args).forEach(printError);
    return await command.run(args);
  } catch (error) {
    const message = describeError(error);
    printError(message);
    // What this kit takes for a mistake, a newer one may know.
    if (!DESCRIBING.has(name))
      versionNotes(args)
        .filter((note) => !message.includes(note))
        .forEach(printError);
    return 1;
  }
}

/** Only an error that points to a bug in kit gets its stack. */
function describeError(error: unknown): string {
  // citty colours the values that it quotes.
  if (codeOf(error) === "EARG") return stripVTControlCharacters(messageOf(error));
  const explained = error instanceof KitError || codeOf(error) !== undefined;
  return explained || !(error instanceof Error) ? messageOf(error) : String(error.stack);
}

function printed(text: string): number {
  print(color.isColorSupported ? text : stripVTControlCharacters(text));
  return 0;
}
