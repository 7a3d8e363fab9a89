import { resolve } from "node:path";
import { syncMcpTypes, type SyncResult } from "@kit/mcp-codegen/sync";
import { printable } from "@kit/shared";
import { dryRun, json, list } from "../command-line/args.ts";
import { type Command, command } from "../command-line/command.ts";
import { heldNote, showProgress } from "../reports/mcp-sync.ts";
import { shortPath } from "../reports/changes.ts";
import { color, print, printError, printJson } from "../terminal/print.ts";

export const genMcpTypesCommand: Command = command({
  name: "gen-mcp-types",
  description: "Generate types for the tools of the project's MCP servers",
  args: {
    project: { type: "string", valueHint: "folder", description: "The project, if not the current one" },
    output: { type: "string", valueHint: "folder", description: "Instead of .claude/hooks/utils/mcp-tools" },
    server: { type: "string", valueHint: "a,b", description: "Only these servers, even if not approved" },
    timeout: { type: "string", valueHint: "ms", description: "How long each server has (15000)" },
    force: { type: "boolean", description: "Ask servers whose types look fresh too" },
    check: { type: "boolean", description: "Ask the servers, write nothing, and exit 1 if types are stale" },
    "dry-run": dryRun,
    json,
  },
  async run(args) {
    const result = await syncMcpTypes({
      projectPath: args.project,
      outputDir: args.output && resolve(args.project ?? ".", args.output),
      servers: list(args.server),
      timeout: args.timeout === undefined ? undefined : Number(args.timeout),
      force: args.force,
      check: args.check,
      dryRun: args["dry-run"],
      onProgress: showProgress,
    });
    // A check that could not ask a project's server must not pass.
    const unchecked = result.held.some(({ reason }) => reason === "unapproved");
    const failed = result.errors.length > 0 || (args.check === true && (result.stale.length > 0 || unchecked));
    if (args.json) printJson(result);
    else {
      printFiles("wrote", result.written);
      printFiles("removed", result.removed);
      printFiles(args["dry-run"] ? "would refresh" : "stale", result.stale);
      print(args["dry-run"] ? "Dry run: nothing was started or changed." : printable(headline(result, failed)));
      for (const held of result.held) print(`${color.yellow("Note:")} ${printable(heldNote(held))}`);
      for (const error of result.errors) printError(error);
    }
    return failed ? 1 : 0;
  },
});

function printFiles(label: string, paths: readonly string[]): void {
  for (const path of paths) print(`  ${color.dim(label)} ${printable(shortPath(path))}`);
}

function headline({ stale, synced }: SyncResult, failed: boolean): string {
  if (stale.length > 0) return "MCP types are stale. Run kit gen-mcp-types with --force in place of --check.";
  if (synced.length > 0) return `MCP types are up to date for ${synced.join(", ")}.`;
  return failed ? "No server listed its tools." : "No MCP server was asked for its tools.";
}
