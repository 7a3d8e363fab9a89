import { dirname, join, resolve } from "node:path";
import { type Checkout, fieldsOf, homeDir, readText } from "@kit/shared";
import type { Declaration, McpConnection, Servers } from "../common/servers/contract.ts";
import { isStringList, isStringTable, readJson, serversIn, type Table } from "../common/servers/read-config.ts";
import { openCodeHome } from "./paths.ts";

export const servers: Servers = { declared };

const NAMES = ["opencode.jsonc", "opencode.json"];

/** In order of precedence: each folder's config from the nearest up, then the user's. */
function declared({ folders }: Checkout): Declaration[] {
  const shared = folders.flatMap((folder) => [join(folder, ".opencode"), folder]);
  const files = [...shared, openCodeHome()].flatMap((folder) => NAMES.map((name) => join(folder, name)));
  const entries = files.flatMap((file) =>
    serversIn(readJson(file, { allowsComments: true, allowsTrailingCommas: true }), "mcp", file).map(
      ([name, server]) => {
        return { file, name, server: fieldsOf(server) };
      },
    ),
  );
  // An entry with no type only switches another file's server on or off.
  const isOff = (name: string): boolean =>
    entries.find((entry) => entry.name === name && "enabled" in entry.server)?.server.enabled === false;

  return entries
    .filter(({ server }) => server.type)
    .map(({ file, name, server }) => {
      const variables: string[] = [];
      const expanded: unknown = JSON.parse(JSON.stringify(server), (_key, value: unknown) =>
        typeof value === "string" ? expand(value, dirname(file), variables) : value,
      );
      const scope = dirname(file) === openCodeHome() ? "user" : "project";
      // OpenCode has no trust step, so nothing says that the user has seen a project's server.
      const status = isOff(name) ? "disabled" : scope === "user" ? "enabled" : "unapproved";
      const connection = connectionOf(fieldsOf(expanded));
      return { name, client: "opencode", scope, file, trusted: false, status, connection, variables };
    });
}

function expand(text: string, folder: string, seen: string[]): string {
  return text.replaceAll(/{(env|file):([^}]+)}/g, (whole, kind: string, name: string) => {
    if (kind === "file")
      return (
        readText(
          resolve(
            folder,
            name.replace(/^~(?=\/)/, () => homeDir()),
          ),
        )?.trim() ?? whole
      );
    seen.push(name);
    return process.env[name] ?? "";
  });
}

function connectionOf({ type, command, environment = {}, url, headers = {} }: Table): McpConnection | string {
  if (type === "remote") {
    if (typeof url !== "string") return 'it needs a "url"';
    return isStringTable(headers) ? { type: "http", url, headers } : '"headers" must map names to strings';
  }
  if (!isStringList(command) || !command[0]) return '"command" must be a list of strings';
  if (!isStringTable(environment)) return '"environment" must map names to strings';
  return { type: "stdio", command: command[0], args: command.slice(1), env: environment };
}
