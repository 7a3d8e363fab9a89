import { join } from "node:path";
import { type Checkout, isRecord } from "@kit/shared";
import {
  isStringList,
  isStringTable,
  readToml,
  serversIn,
  type Table,
  tableAt,
} from "../common/servers/read-config.ts";
import type { Declaration, McpConnection, Servers } from "../common/servers/contract.ts";
import { codexHome } from "./paths.ts";

export const servers: Servers = { declared };

/** In order of precedence: each project config from the nearest up, then the user's. */
function declared({ folders, key }: Checkout): Declaration[] {
  const userFile = join(codexHome(), "config.toml");
  const user = readToml(userFile);
  const levels = [...folders, key].map((folder) => tableAt(user.projects, folder).trust_level);
  const trusted = levels.find((level) => level !== undefined) === "trusted";

  const projectFiles = folders.map((folder) => join(folder, ".codex/config.toml")).filter((file) => file !== userFile);
  const layers = [
    ...projectFiles.map((file) => ({ file, scope: "project" as const, table: readToml(file), applies: trusted })),
    { file: userFile, scope: "user" as const, table: user, applies: true },
  ];
  const applying = layers.filter(({ applies }) => applies).toReversed();

  return layers.flatMap(({ file, scope, table, applies }) =>
    serversIn(table, "mcp_servers", file).flatMap(([name, own]): Declaration[] => {
      // A project's table with no address only adjusts a server that is declared elsewhere.
      if (scope === "project" && isRecord(own) && own.command === undefined && own.url === undefined) return [];
      // Codex merges the layers field by field. An untrusted one is listed only so that its committed types are kept.
      const parts = applies ? applying.map((layer) => tableAt(layer.table.mcp_servers, name)) : [own].filter(isRecord);
      const server = parts.reduce(merge, {});
      const status = server.enabled === false ? "disabled" : applies ? "enabled" : "unapproved";
      const variables = [
        server.bearer_token_env_var,
        server.env_vars,
        Object.values(tableAt(server, "env_http_headers")),
      ].flat();
      return [
        {
          name,
          client: "codex",
          scope,
          file,
          trusted,
          status,
          connection: connectionOf(server),
          variables: variables.filter((variable) => typeof variable === "string"),
        },
      ];
    }),
  );
}

function merge(weaker: Table, stronger: Table): Table {
  const merged = Object.entries(stronger).map(([key, value]) => [
    key,
    isRecord(value) ? { ...tableAt(weaker, key), ...value } : value,
  ]);
  return { ...weaker, ...(Object.fromEntries(merged) as Table) };
}

function connectionOf(server: Table): McpConnection | string {
  const { command, url, cwd, args = [], env = {}, env_vars: passed = [] } = server;
  const { http_headers: fixed = {}, env_http_headers: named = {}, bearer_token_env_var: tokenName } = server;
  if (typeof command === "string" && command) {
    if (!isStringList(args)) return '"args" must be a list of strings';
    if (!isStringTable(env)) return '"env" must map names to strings';
    const names = [passed].flat().map((item) => String(isRecord(item) ? item.name : item));
    const inherited = fromEnv(names.map((name) => [name, name]));
    return { type: "stdio", command, args, env: { ...inherited, ...env }, ...(typeof cwd === "string" && { cwd }) };
  }
  if (typeof url !== "string") return 'it needs a "command" or a "url"';
  if (!isStringTable(fixed) || !isStringTable(named)) return "its headers must map names to strings";
  const token = typeof tokenName === "string" ? process.env[tokenName] : undefined;
  const headers = { ...fixed, ...fromEnv(Object.entries(named)), ...(token && { Authorization: `Bearer ${token}` }) };
  return { type: "http", url, headers };
}

function fromEnv(pairs: [key: string, variable: string][]): Record<string, string> {
  return Object.fromEntries(pairs.flatMap(([key, name]) => (process.env[name] ? [[key, process.env[name]]] : [])));
}
