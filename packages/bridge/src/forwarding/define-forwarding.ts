import { CLIENTS } from "@kit/clients";
import type { AppOptions, Report } from "@kit/install";
import { type AppDefinition, defineApp } from "@kit/runtime";
import { KitError } from "@kit/shared";
import { forwardingHook } from "./forwarding-hook.ts";
import { type ForwardingSettings, resolveSettings } from "./settings.ts";

export interface ForwardingDefinition extends ForwardingSettings {
  /** Names its entry in kit's config, and its file. Letters, digits, "-" and "_". */
  name: string;
}

/** An app, so a file that exports it can also be given to `kit install`. */
export interface Forwarding extends Readonly<AppDefinition> {
  /** Writes a small hook file that holds these settings, and installs it. Default: for the clients that the scope uses. */
  install(this: void, options?: AppOptions): Promise<Report>;
  /** Removes it and its file, or with `clients` takes it off those alone. */
  uninstall(this: void, options?: AppOptions): Promise<Report>;
}

/**
 * A hook that passes every event, except the worktree ones, to the MCP server that called `attach` with `serverName`.
 *
 * @example
 * await defineForwarding({ name: "notes", serverName: "notes" }).install({ scope: "user" });
 */
export function defineForwarding({ name, ...given }: ForwardingDefinition): Forwarding {
  if (typeof name !== "string" || !/^[a-z\d][\w-]{0,99}$/i.test(name))
    throw new KitError("usage", 'A forwarding needs a "name" made of letters, digits, "-" and "_".');
  const settings = resolveSettings(given);
  const guarded = CLIENTS.filter(({ events }) => Object.keys(events).length > 0);
  const app = defineApp({ name, hooks: guarded.map((client) => forwardingHook(client, settings)) });
  const source = `import { defineForwarding } from "@kit/bridge";

export default defineForwarding(${JSON.stringify({ name, ...given }, undefined, 2)});
`;
  // The installer is loaded on demand, since this function runs on every event.
  return {
    ...app,
    install: async (options) => (await import("@kit/install")).installGeneratedApp(app, source, options),
    uninstall: async (options) => (await import("@kit/install")).uninstallGeneratedApp(name, options),
  };
}
