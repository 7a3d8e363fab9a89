import { type HeldServer, syncMcpTypes } from "@kit/mcp-codegen/sync";
import { messageOf } from "@kit/shared";
import { oneLine } from "../terminal/layout.ts";
import { statusLine } from "../terminal/progress.ts";
import { shortPath } from "./changes.ts";

/** Generates MCP types for `kit init`. Whatever goes wrong becomes a note, and does not fail the command. */
export async function firstSyncNotes(projectPath: string, dryRun: boolean | undefined): Promise<string[]> {
  const failed = (error: string): string => `No MCP types for now; kit gen-mcp-types tries again. ${error}`;
  try {
    const result = await syncMcpTypes({ projectPath, dryRun, unattended: true, onProgress: showProgress });
    const { synced, stale, held, errors, outputDir } = result;
    return [
      ...(synced.length > 0 ? [`MCP types for ${synced.join(", ")} are in ${shortPath(outputDir)}.`] : []),
      ...stale.map((path) => `An MCP sync would refresh ${shortPath(path)}.`),
      ...held.filter(({ reason }) => reason === "unapproved").map(heldNote),
      ...errors.map(failed),
    ];
  } catch (error) {
    return [failed(messageOf(error))];
  }
}

/** Keeps one line on a terminal saying which servers are awaited, and clears it at the end. */
export function showProgress(waiting: readonly string[]): void {
  statusLine()?.(waiting.length > 0 ? oneLine(`Asking MCP servers for their tools: ${waiting.join(", ")}`) : "");
}

export function heldNote({ server, reason }: HeldServer): string {
  const word = /^[\w.-]+$/.test(server) ? server : "<name>";
  const name = `kit gen-mcp-types --server ${word}`;
  return {
    unapproved: `${server} was not started, as you have not approved it. Approve it in your client, or run: ${name}`,
    disabled: `${server} was not started, as it is disabled. To start it anyway, run: ${name}`,
    shadowed: `Your own ${server} replaces the project's. The project's types for it stay as they are.`,
    websocket: `${server} gets no types, as kit cannot ask a WebSocket server. If it also speaks HTTP, use that.`,
  }[reason];
}
