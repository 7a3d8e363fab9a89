import type { ClientName } from "@kit/types/config";
import type { Change } from "../changes.ts";

/** How a client starts kit's server for one checkout. */
export interface ServerEntry {
  name: string;
  command: string;
  args: string[];
}

/** Where one client keeps the MCP servers that are for one user and checkout. */
export interface Registry {
  client: ClientName;
  /** The file that has the server, if one does. */
  find(server: ServerEntry, projectDir: string): string | undefined;
  add(server: ServerEntry, projectDir: string): Change[];
  remove(server: ServerEntry, projectDir: string): Change[];
}
