export type Runtime = "node" | "deno" | "bun" | "unknown";

export function detectRuntime(): Runtime {
  if ("Deno" in globalThis) return "deno";
  if ("Bun" in globalThis) return "bun";
  return globalThis.process?.versions?.node ? "node" : "unknown";
}

/** The script's own arguments. */
export function getArgs(): string[] {
  return process.argv.slice(2);
}

export function getEnv(name: string): string | undefined {
  return process.env[name];
}
