import { checkoutOf, fieldsOf } from "@kit/shared";
import { type Change, fileChange } from "../../common/settings/change.ts";
import type { ResidentServer, ServerRegistry } from "../../common/settings/contract.ts";
import { JsonDocument } from "../../common/settings/json-document.ts";
import { claudeStateFile } from "../paths.ts";

function placeOf({ name }: ResidentServer, projectDir: string): string[] {
  return ["projects", checkoutOf(projectDir).key, "mcpServers", name];
}

function has(document: JsonDocument, place: readonly string[]): boolean {
  return place.reduce((value, key) => fieldsOf(value)[key], document.value) !== undefined;
}

/** A server in the client's local scope needs no approval. */
export const resident: ServerRegistry = {
  find: (server, projectDir) =>
    has(new JsonDocument(claudeStateFile()), placeOf(server, projectDir)) ? claudeStateFile() : undefined,
  add(server, projectDir) {
    const document = new JsonDocument(claudeStateFile());
    document.set(placeOf(server, projectDir), { type: "stdio", command: server.command, args: server.args });
    // The client goes on to keep its login in this file.
    const privately = (change: Change): Change => (change.action === "create" ? { ...change, mode: 0o600 } : change);
    return fileChange(document.path, document.text, document.original).map(privately);
  },
  remove(server, projectDir) {
    const document = new JsonDocument(claudeStateFile());
    const place = placeOf(server, projectDir);
    if (!has(document, place)) return [];
    document.remove(place);
    // The client's own record of a project has other keys, and an empty "mcpServers" among them.
    const record = (document.value as { projects: Record<string, object> }).projects[place[1] ?? ""];
    if (Object.keys(record ?? {}).length === 1) {
      for (const depth of [3, 2, 1])
        if (document.isEmptyAt(place.slice(0, depth))) document.remove(place.slice(0, depth));
    }
    return fileChange(document.path, document.isEmptyAt([]) ? undefined : document.text, document.original);
  },
};
