import type { Checkout } from "@kit/shared";
import type { ClientName } from "@kit/types/config";

/** A client's MCP servers. Its folder's `servers.ts` exports this as `servers`. */
export interface Servers {
  /** The servers that it has for a project, the one that takes precedence first. */
  declared(checkout: Checkout): Declaration[];
  /** The variables that a server started in `folder` inherits. Default: the few that the MCP SDK passes on. */
  environment?(folder: string): NodeJS.ProcessEnv;
}

/** How to connect to a server, with variables expanded. It may hold secrets. */
export type McpConnection =
  | { type: "stdio"; command: string; args: string[]; env: Record<string, string>; cwd?: string }
  | { type: "http" | "sse" | "ws"; url: string; headers: Record<string, string> };

/** Where a server is declared, and whether it may be started. */
export interface McpOrigin {
  client: ClientName;
  /** Only `project` servers are shared with the team. */
  scope: "project" | "local" | "user";
  /** The file that declares it. */
  file: string;
  status: "enabled" | "unapproved" | "disabled";
}

/** A server as a client would see it. */
export type McpServer = McpConnection & McpOrigin;

/** One server in one file, before precedence is applied. */
export interface Declaration extends McpOrigin {
  name: string;
  /** Or what is wrong with the declaration, in words that quote none of its values. */
  connection: McpConnection | string;
  /** Whether the user has trusted this folder in the server's client. */
  trusted: boolean;
  /** What the client's settings add to the environment of every server. It may hold secrets. */
  env?: Record<string, string>;
  /** The variables that the declaration refers to. */
  variables: string[];
}
