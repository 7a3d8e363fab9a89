import { stripVTControlCharacters } from "node:util";
import { codeOf, KitError, messageOf, suggest } from "@kit/shared";
import { renderUsage } from "citty";
import manifest from "../package.json" with { type: "json" };
import { COMMANDS } from "./command-list.ts";
import { overview } from "./overview.ts";
import { versionNotes } from "./command-line/one-kit.ts";
import { color, print, printError } from "./terminal/print.ts";

/** These describe what hooks do, which another kit may not. The doctor and the commands that write have reports to say so in. */
const DESCRIBING = new Set(["show", "try", "replay", "ui", "format"]);

/** Runs a command line and gives its exit code. The one place where errors are printed. */
export async function main([name = "--help", ...args]: string[]): Promise<number> {
  // A reader such as `head` may leave early.
  process.stdout.on("error", (error) => process.exit(codeOf(error) === "EPIPE" ? 0 : 1));
  try {
    if (name === "--version" || name === "-v") return printed(manifest.version);
    if (name === "help" && args[0]) return await main([args[0], "--help"]);
    if (["--help", "-h", "help"].includes(name)) return printed(await overview(manifest.version));
    const load = Object.hasOwn(COMMANDS, name) ? COMMANDS[name] : undefined;
    if (!load) throw new KitError("usage", `"${name}" is not a command.${suggest(name, Object.keys(COMMANDS))}`);
    const command = await load();
    const kit = { meta: { name: "kit", version: manifest.version } };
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
