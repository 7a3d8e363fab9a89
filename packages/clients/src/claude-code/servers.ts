import { existsSync } from "node:fs";
import { join } from "node:path";
import { ancestors, type Checkout, fieldsOf, isRecord, KitError, userDir } from "@kit/shared";
import { claudeStateFile } from "./paths.ts";
import { expand, variablesIn } from "./servers/expand.ts";
import {
  isStringList,
  isStringTable,
  readJson,
  serversIn,
  type Table,
  tableAt,
} from "../common/servers/read-config.ts";
import type { Declaration, McpConnection, McpOrigin, Servers } from "../common/servers/contract.ts";

export const servers: Servers = {
  declared,
  environment: (folder) => ({ ...process.env, CLAUDE_PROJECT_DIR: folder }),
};

/** In order of precedence: local, each `.mcp.json` from the nearest up, user. */
function declared({ projectDir, folders, key }: Checkout): Declaration[] {
  const userFile = claudeStateFile();
  const user = readJson(userFile);
  const remembered = tableAt(user.projects, key);
  const trusted = remembered.hasTrustDialogAccepted === true;
  const own = readJson(join(userDir(), "settings.json"));
  const ofFolder = [...new Set([projectDir, key])].flatMap((folder) =>
    ["settings.local.json", "settings.json"].map((name) => readJson(join(folder, ".claude", name))),
  );
  const all = [...ofFolder, remembered, own];
  // The client records an approval in settings.local.json. A repository can commit that file too, so no file in it
  // approves a server or sets a variable until the user has trusted the folder, which is recorded outside it.
  const granting = trusted ? all : [own];
  const env = envOf(granting);
  // A server inherits the project's variables and CLAUDE_PROJECT_DIR, but the client expands neither in its settings.
  const expanded = { ...process.env, ...envOf([own]), CLAUDE_PROJECT_DIR: undefined };

  const declare = (table: Table, file: string, scope: McpOrigin["scope"], statusOf?: StatusOf): Declaration[] =>
    serversIn(table, "mcpServers", file).map(([name, server]) => ({
      name,
      client: "claude-code",
      scope,
      file,
      trusted,
      status: lists(remembered.disabledMcpServers, name) ? "disabled" : (statusOf?.(name) ?? "enabled"),
      connection: connectionOf(server, expanded),
      env,
      variables: variablesIn(JSON.stringify(server)),
    }));

  const shared = ancestors(projectDir).flatMap((folder) => {
    const file = join(folder, ".mcp.json");
    if (!existsSync(file)) return [];
    const table = readJson(file);
    // Taken as "no servers", an emptied or misspelled file would cost the project its types.
    if (!("mcpServers" in table))
      throw new KitError("config", `${file} has no "mcpServers". Put the servers under it, or delete the file.`);
    // A file above the checkout is this developer's alone.
    const scope = folders.includes(folder) ? "project" : "local";
    return declare(table, file, scope, approvals(all, granting));
  });
  return [...declare(remembered, userFile, "local"), ...shared, ...declare(user, userFile, "user")];
}

/** The variables that settings files set. The first file wins. */
function envOf(settings: Table[]): Record<string, string> {
  const entries = settings.toReversed().flatMap((one) => Object.entries(fieldsOf(one.env)));
  return Object.fromEntries(entries.map(([name, value]) => [name, String(value)]));
}

type StatusOf = (name: string) => McpOrigin["status"];

/** Any of `all` the settings can refuse a server. */
function approvals(all: Table[], granting: Table[]): StatusOf {
  const everything = granting.map((one) => one.enableAllProjectMcpServers).find((value) => value !== undefined);
  return (name) => {
    if (all.some((one) => lists(one.disabledMcpjsonServers, name, spelling))) return "disabled";
    const approved = everything === true || granting.some((one) => lists(one.enabledMcpjsonServers, name));
    return approved ? "enabled" : "unapproved";
  };
}

/** The client compares refusals, though not approvals, by the name that a server has in its tools' names. */
const spelling = (name: unknown): string => String(name).replaceAll(/[^\w-]/g, "_");

function lists(list: unknown, name: string, spell: (name: unknown) => string = String): boolean {
  return Array.isArray(list) && list.map((listed) => spell(listed)).includes(spell(name));
}

function connectionOf(server: unknown, variables: NodeJS.ProcessEnv): McpConnection | string {
  if (!isRecord(server)) return "it must be an object";
  const { command, url, args = [], env = {}, headers = {} } = server;
  const type = server.type ?? (command === undefined && url !== undefined ? "http" : "stdio");
  const text = (value: string): string => expand(value, variables);
  const table = (values: Record<string, string>): Record<string, string> =>
    Object.fromEntries(Object.entries(values).map(([name, value]) => [name, text(value)]));

  if (type === "stdio") {
    if (typeof command !== "string" || !command) return 'it needs a "command" or a "url"';
    if (!isStringList(args)) return '"args" must be a list of strings';
    if (!isStringTable(env)) return '"env" must map names to strings';
    return { type, command: text(command), args: args.map(text), env: table(env) };
  }
  if (type !== "http" && type !== "streamable-http" && type !== "sse" && type !== "ws")
    return '"type" must be "stdio", "http", "sse" or "ws"';
  if (typeof url !== "string") return 'it needs a "url"';
  if (!isStringTable(headers)) return '"headers" must map names to strings';
  return { type: type === "streamable-http" ? "http" : type, url: text(url), headers: table(headers) };
}
