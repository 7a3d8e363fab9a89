import type { ClientName } from "@kit/types/config";

/** How to reach a server, with variables expanded. It may hold secrets. */
export type McpConnection =
  | { type: "stdio"; command: string; args: string[]; env: Record<string, string>; cwd?: string }
  | { type: "http" | "sse"; url: string; headers: Record<string, string> };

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

/** One entry of one file, before precedence is applied. */
export interface Declaration extends McpOrigin {
  name: string;
  /** Or what is wrong with the entry, in words that quote none of its values. */
  connection: McpConnection | string;
  /** Whether the user has trusted this folder in the server's client. */
  trusted: boolean;
  /** The variables that the entry refers to. */
  variables: string[];
}
