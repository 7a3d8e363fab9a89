import type { ClientName } from "@kit/types/config";
import { gather } from "../gather.ts";
import type { Servers } from "./contract.ts";

export type { Declaration, McpConnection, McpOrigin, McpServer } from "./contract.ts";

/** The clients whose MCP servers kit can find. */
export const SERVERS: ReadonlyMap<ClientName, Servers> = gather(
  import.meta.glob<Servers>("../../*/servers.ts", { eager: true, import: "servers" }),
);
