import { realpathSync } from "node:fs";
import { join } from "node:path";
import { inMainCheckout } from "@kit/shared";
import { readToml, tableAt } from "../../common/servers/read-config.ts";
import type { Handler, Importer } from "../../common/settings/contract.ts";
import { removeHandlers } from "../../common/settings/groups.ts";
import { type Dialect, readHandWritten } from "../../common/settings/hand-written.ts";
import { canRefuse, eventSpec } from "../../contract.ts";
import { codexHome } from "../paths.ts";
import { wire as client } from "../wire.ts";
import { toolRegex } from "../../common/wire/mcp-names.ts";
import { askCodex } from "./app-server.ts";
import { entryTimeout } from "./timeouts.ts";

const UNSTABLE = "Codex does not document this event's replies";

const dialect: Dialect = {
  client,
  shell: "bash",
  keptEvents: {
    PostToolUse: "its block replaces the tool's result, where kit's lets the model keep the result",
    PreModelRequest: UNSTABLE,
    PostModelRequest: UNSTABLE,
  },
  // Its own 600 seconds do not fit inside every entry of kit's.
  defaultTimeout: (event) => (entryTimeout(event) > 3 ? Math.min(600, entryTimeout(event) - 10) : 1),
  isList: (matcher) => /^[\w|]+$/.test(matcher),
  alias: { tool: "apply_patch", names: ["Edit", "Write"] },
};

/** What Rust's regular expressions lack, or read otherwise than JavaScript's. */
const FOREIGN_SYNTAX = /\(\?[^:]|\\[\dAkpPz]|\[\[:/;

export const importer: Importer = {
  keepsPositions: true,
  read(handler, content) {
    const read = readHandWritten(handler, content, dialect);
    if (typeof read === "string") return read;
    const { matcher = "", onFailure } = read;
    if (FOREIGN_SYNTAX.test(matcher) || toolRegex(matcher) !== matcher)
      return "kit would not read its matcher as the client does";
    if (onFailure === "block" && (read.async || !canRefuse(eventSpec(client, handler.event))))
      return 'kit cannot hold anything with its "onFailure"';
    return read;
  },
  remove: (path, places) => removeHandlers(path, places, { keepPositions: true }),
  async trustIn(path, cwd, program) {
    const states = tableAt(readToml(join(codexHome(), "config.toml")).hooks, "state");
    // Only Codex can tell whether a saved hash is that of the handler which now has the position.
    const view = program && (await askCodex(program, cwd).catch(() => undefined));
    const files = [path, realpathSync(path), inMainCheckout(path) ?? path];
    return (handler) => {
      const key = files.map((file) => file + positionOf(handler)).find((candidate) => candidate in states) ?? "";
      const { enabled, trusted_hash: hash } = tableAt(states, key);
      const isStale = view?.hooks.some((listed) => listed.key === key && listed.trustStatus !== "trusted");
      return enabled === false ? "off" : hash && !isStale ? "trusted" : "untrusted";
    };
  },
};

/** What follows the file's path in the key by which Codex trusts a handler. */
export function positionOf({ event, place }: Handler): string {
  return `:${event.replaceAll(/\B[A-Z]/g, "_$&").toLowerCase()}:${place.match(/\d+/g)?.join(":")}`;
}
