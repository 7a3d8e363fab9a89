import { join } from "node:path";
import { fieldsOf, readText } from "@kit/shared";
import type { Client } from "../../contract.ts";
import type { Settings } from "./contract.ts";

/** In the first lines of every shim. A file without it is someone else's. */
export const SHIM_MARK = "kit's shim. kit install rewrites this file";

/** What a client that calls a function in its own process says of its shim. */
export interface ShimOptions {
  client: Client;
  /** From the project's folder, with forward slashes. */
  projectFile: string;
  userFile: () => string;
  /** See {@link Settings.glue}. */
  glue: string;
}

/** The settings of such a client. Its one entry is the shim, which passes on every event, whatever hooks there are. */
export function shimSettings({ client, projectFile, userFile, glue }: ShimOptions): Settings {
  return {
    client,
    glue,
    projectFiles: [projectFile],
    path: (scope, projectDir) => (scope === "user" ? userFile() : join(projectDir, projectFile)),
    entry: () => ({}),
    read: (path) =>
      readText(path)?.includes(SHIM_MARK)
        ? { hooks: Object.fromEntries(Object.keys(client.events).map((event) => [event, []])) }
        : {},
    handlersIn: (content) =>
      Object.keys(fieldsOf(fieldsOf(content).hooks)).map((event) => ({
        event,
        value: {},
        ours: true,
        place: "",
        matcher: undefined,
        matcherPlace: "",
      })),
  };
}
