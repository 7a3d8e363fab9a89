import type { Report } from "../context.ts";
import type { PluginOptions } from "./build-plugin.ts";

export type { PluginOptions } from "./build-plugin.ts";

/** Writes the project's hooks, with their options and imports, as a plugin that needs only Node. */
export async function buildPlugin(options: PluginOptions): Promise<Report> {
  // It brings in the compiler, which no other operation should wait for.
  return (await import("./build-plugin.ts")).buildPlugin(options);
}
