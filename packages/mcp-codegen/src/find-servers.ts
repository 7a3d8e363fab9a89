import { realpathSync, statSync } from "node:fs";
import { resolve } from "node:path";
import { type Declaration, type McpServer, SERVERS } from "@kit/clients/servers";
import { checkoutOf, findProjectDir, groupBy, ignoredByGit, KitError, RESIDENT_SERVER_PREFIX } from "@kit/shared";

/**
 * The servers that the clients have for a project, by name. Starts nothing. The values may hold secrets.
 * Throws if a file or an enabled server's settings cannot be understood.
 *
 * @example
 * getProjectMcpServers(".").github; // { type: "http", url, headers, scope: "project", status: "enabled", … }
 */
export function getProjectMcpServers(projectPath = "."): Record<string, McpServer> {
  const servers = [...declarationsByName(projectDirOf(projectPath)).values()].flatMap((rivals) => {
    const server = winnerOf(rivals);
    const { name, connection, client, scope, file, status } = server;
    if (typeof connection !== "string") return [[name, { ...connection, client, scope, file, status }] as const];
    if (status === "enabled") throw new KitError("config", `${name}: ${invalidServer(file, connection)}`);
    return [];
  });
  return Object.fromEntries(servers);
}

export function invalidServer(file: string, cause: string): string {
  return `its entry in ${file} is not valid: ${cause}. Correct it.`;
}

export function projectDirOf(projectPath: string): string {
  if (!statSync(projectPath, { throwIfNoEntry: false })?.isDirectory())
    throw new KitError("usage", `${resolve(projectPath)} is not a folder. Give the project's folder.`);
  return findProjectDir(realpathSync(projectPath));
}

export type Rivals = [Declaration, ...Declaration[]];

/** Every declaration of each name, in order of precedence. */
export function declarationsByName(projectDir: string): Map<string, Rivals> {
  const checkout = checkoutOf(projectDir);
  // kit's own server has no tools.
  const servers = [...SERVERS.values()]
    .flatMap((client) => client.declared(checkout))
    .filter(({ name }) => !name.startsWith(RESIDENT_SERVER_PREFIX));
  const shared = new Set(servers.filter(({ scope }) => scope === "project").map(({ file }) => file));
  // A file that git ignores is this developer's alone, and so are its servers.
  const ignored = ignoredByGit([...shared], projectDir);
  for (const server of servers) if (ignored.includes(server.file)) server.scope = "local";
  return groupBy(servers, ({ name }) => name) as Map<string, Rivals>;
}

/** As in the clients, a server that may not start hides no other. Between two clients, the project's own wins. */
export function winnerOf(rivals: Rivals): Declaration {
  const enabled = rivals.filter(({ status }) => status === "enabled");
  const inUse = enabled.filter((server) => server === enabled.find(({ client }) => client === server.client));
  return inUse.find(({ scope }) => scope === "project") ?? inUse[0] ?? rivals[0];
}
