import { join } from "node:path";
import { type Checkout, fieldsOf } from "@kit/shared";
import type { Declaration, McpConnection, Servers } from "../common/servers/contract.ts";
import {
  isStringList,
  isStringTable,
  readJson,
  serversIn,
  type Table,
  tableAt,
} from "../common/servers/read-config.ts";
import { geminiHome } from "./paths.ts";
import { isTrusted } from "./settings/trust.ts";

export const servers: Servers = { declared };

/** `$NAME`, `${NAME}` or `${NAME:-default}`. */
const VARIABLE = /\$(?:(\w+)|{([^}]+?)(?::-([^}]*))?})/g;

/** In order of precedence: each folder's settings from the nearest up, then the user's. */
function declared({ folders }: Checkout): Declaration[] {
  const userFile = join(geminiHome(), "settings.json");
  const layers = [
    ...folders
      .map((folder) => ({ file: join(folder, ".gemini/settings.json"), scope: "project" as const, folder }))
      .filter(({ file }) => file !== userFile),
    { file: userFile, scope: "user" as const, folder: folders[0] ?? "." },
  ].map((layer) => ({ ...layer, table: readJson(layer.file, { allowsComments: true }) }));
  // Gemini does not read the settings of a folder that it does not trust.
  const lists = layers
    .filter(({ scope, folder }) => scope === "user" || isTrusted(folder))
    .map(({ table }) => tableAt(table, "mcp"));
  const isOff = (name: string): boolean =>
    lists.some(
      ({ allowed, excluded }) =>
        (isStringList(excluded) && excluded.includes(name)) || (isStringList(allowed) && !allowed.includes(name)),
    );

  return layers.flatMap(({ file, scope, folder, table }) =>
    serversIn(table, "mcpServers", file).map(([name, server]): Declaration => {
      const variables: string[] = [];
      const expanded: unknown = JSON.parse(JSON.stringify(server), (_key, value: unknown) =>
        typeof value === "string" ? expand(value, variables) : value,
      );
      const trusted = isTrusted(folder);
      const status = isOff(name) ? "disabled" : trusted || scope === "user" ? "enabled" : "unapproved";
      const connection = connectionOf(fieldsOf(expanded));
      return { name, client: "gemini", scope, file, trusted, status, connection, variables };
    }),
  );
}

function expand(text: string, seen: string[]): string {
  return text.replaceAll(VARIABLE, (whole, bare?: string, braced?: string, fallback?: string) => {
    const name = bare ?? braced ?? "";
    seen.push(name);
    return (fallback === undefined ? process.env[name] : process.env[name] || fallback) ?? whole;
  });
}

function connectionOf({
  command,
  args = [],
  env = {},
  cwd,
  url,
  httpUrl,
  type,
  headers = {},
}: Table): McpConnection | string {
  const address = httpUrl ?? url;
  if (typeof address === "string") {
    if (!isStringTable(headers)) return '"headers" must map names to strings';
    return { type: type === "sse" && !httpUrl ? "sse" : "http", url: address, headers };
  }
  if (typeof command !== "string" || !command) return 'it needs a "command", a "url" or an "httpUrl"';
  if (!isStringList(args)) return '"args" must be a list of strings';
  if (!isStringTable(env)) return '"env" must map names to strings';
  return { type: "stdio", command, args, env, ...(typeof cwd === "string" && { cwd }) };
}
