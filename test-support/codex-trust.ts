import { spawn } from "node:child_process";
import { once } from "node:events";
import { appendFileSync, mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { tool } from "./project.ts";

interface Listing {
  hooks: { key: string; command: string; currentHash: string; trustStatus: string }[];
  warnings: string[];
}

/** The table of config.toml that trusts a folder. */
export const folderTrust = (folder: string) => `[projects.${JSON.stringify(folder)}]\ntrust_level = "trusted"\n`;

/** Replaces the user's config.toml with one that trusts a folder, and every handler that Codex loads there. */
export async function approveCodexHooks(env: Record<string, string>, codexHome: string, folder: string) {
  const config = join(codexHome, "config.toml");
  mkdirSync(codexHome, { recursive: true });
  writeFileSync(config, folderTrust(folder));
  const [listing] = await listCodexHooks(env, [folder]);
  for (const { key, currentHash } of listing!.hooks)
    appendFileSync(config, `[hooks.state.${JSON.stringify(key)}]\ntrusted_hash = "${currentHash}"\n`);
}

/** What Codex loads in each folder. */
export async function listCodexHooks(env: Record<string, string>, cwds: string[]): Promise<Listing[]> {
  const args = ["app-server", "--config", "features.plugins=false", "--config", "analytics.enabled=false"];
  const child = spawn(tool("codex"), args, { cwd: join(env.HOME!, ".."), env, stdio: ["pipe", "pipe", "ignore"] });
  const exited = once(child, "exit");
  for (const message of [
    { id: 0, method: "initialize", params: { clientInfo: { name: "test", version: "1" } } },
    { method: "initialized" },
    { id: 1, method: "hooks/list", params: { cwds } },
  ])
    child.stdin.write(`${JSON.stringify(message)}\n`);
  try {
    for await (const line of createInterface({ input: child.stdout })) {
      const { id, result } = JSON.parse(line);
      if (id === 1) return result.data;
    }
    throw new Error("codex app-server did not answer");
  } finally {
    child.stdin.end();
    await exited;
  }
}
