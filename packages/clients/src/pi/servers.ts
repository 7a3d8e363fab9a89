import { join } from "node:path";
import { type Checkout, fieldsOf } from "@kit/shared";
import type { Declaration, McpConnection, Servers } from "../common/servers/contract.ts";
import { isStringList, isStringTable, readJson, serversIn, type Table } from "../common/servers/read-config.ts";
import { piHome, withHome } from "./paths.ts";
import { isTrusted } from "./settings/trust.ts";

export const servers: Servers = { declared };

/** `$NAME`, `${NAME}`, or an escaped `$` or `!`. */
const VARIABLE = /\$(?:([$!])|([A-Za-z_]\w*)|{(\w+)})/g;

/** In order of precedence: each folder's file from the nearest up, then the user's. */
function declared({ folders }: Checkout): Declaration[] {
  const found = [
    ...folders.map((folder) => ({ file: join(folder, ".pi/mcp.json"), scope: "project" as const, folder })),
    { file: join(piHome(), "mcp.json"), scope: "user" as const, folder: folders[0] ?? "." },
  ].flatMap((layer) =>
    serversIn(readJson(layer.file, { allowsComments: true }), "mcpServers", layer.file).map(([name, server]) => ({
      ...layer,
      name,
      server: fieldsOf(server),
      trusted: isTrusted(layer.folder),
    })),
  );
  // A project's entry that does not say how to connect only switches the user's server on or off.
  const switches = found.filter(({ scope, server }) => scope === "project" && !server.command && !server.url);

  return found
    .filter((one) => !switches.includes(one))
    .map(({ name, scope, file, trusted, server }) => {
      const deciding = scope === "user" ? switches.find((one) => one.name === name && one.trusted) : undefined;
      const isOff = (deciding?.server.enabled ?? server.enabled) === false;
      const status = isOff ? "disabled" : trusted || scope === "user" ? "enabled" : "unapproved";
      const variables: string[] = [];
      return { name, client: "pi", scope, file, trusted, status, connection: connect(server, variables), variables };
    });
}

function connect(
  { command, args = [], env = {}, cwd, url, headers = {} }: Table,
  seen: string[],
): McpConnection | string {
  const [key, table] = typeof url === "string" ? ["headers", headers] : ["env", env];
  if (!isStringTable(table)) return `"${key}" must map names to strings`;
  if (Object.values(table).some((value) => value.startsWith("!")))
    return `a value in "${key}" comes from a command, which kit does not run`;
  const values = Object.fromEntries(Object.entries(table).map(([name, value]) => [name, expand(value, seen)]));
  if (typeof url === "string") return { type: "http", url, headers: values };
  if (typeof command !== "string" || !command) return 'it needs a "command" or a "url"';
  if (!isStringList(args)) return '"args" must be a list of strings';
  const folder = typeof cwd === "string" && { cwd: withHome(cwd) };
  return { type: "stdio", command: withHome(command), args: args.map(withHome), env: values, ...folder };
}

function expand(text: string, seen: string[]): string {
  return text.replaceAll(VARIABLE, (whole, escaped?: string, bare?: string, braced?: string) => {
    if (escaped) return escaped;
    const name = bare ?? braced ?? "";
    seen.push(name);
    return process.env[name] ?? whole;
  });
}
