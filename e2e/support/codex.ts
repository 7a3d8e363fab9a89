import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, symlinkSync } from "node:fs";
import { createRequire } from "node:module";
import { delimiter, join } from "node:path";
import { createInterface } from "node:readline";
import { Project, tool } from "./project.ts";

interface Listing {
  hooks: { key: string; command: string; currentHash: string; trustStatus: string }[];
  warnings: string[];
}

/** A project whose user has Codex on PATH, and can answer its questions about trust. */
export class CodexProject extends Project {
  constructor(files: Record<string, string | object> = {}) {
    super(files);
    mkdirSync(join(this.root, "bin"));
    symlinkSync(createRequire(import.meta.url).resolve("@openai/codex/bin/codex.js"), join(this.root, "bin/codex"));
    this.env.PATH = join(this.root, "bin") + delimiter + this.env.PATH;
  }

  /** Replaces the user's config.toml with one that trusts these folders, and no hook. */
  trustFolders(folders = [this.dir]) {
    const tables = folders.map((folder) => `[projects.${JSON.stringify(folder)}]\ntrust_level = "trusted"\n`);
    this.write({ [join(this.codexHome, "config.toml")]: tables.join("") });
  }

  /** What a user does with /hooks: approves every handler as it is now. */
  async approveHooks() {
    this.trustFolders();
    const [listing] = await this.listHooks();
    const config = join(this.codexHome, "config.toml");
    const tables = listing!.hooks.map(
      ({ key, currentHash }) => `[hooks.state.${JSON.stringify(key)}]\ntrusted_hash = "${currentHash}"\n`,
    );
    this.write({ [config]: this.read(config) + tables.join("") });
  }

  /** What Codex loads in each folder. */
  async listHooks(cwds = [this.dir]): Promise<Listing[]> {
    const args = ["app-server", "--config", "features.plugins=false", "--config", "analytics.enabled=false"];
    const child = spawn(tool("codex"), args, { cwd: this.root, env: this.env, stdio: ["pipe", "pipe", "ignore"] });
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

  /** The doctor's exit code, and each finding as a line. */
  async doctor(cwd?: string) {
    const { stdout, code } = await this.kit(["doctor", "--json"], { cwd });
    const findings: Record<string, string>[] = JSON.parse(stdout).findings;
    return {
      code,
      lines: findings.map(({ severity, place = "", problem, cure }) => `${severity} ${place}: ${problem} ${cure}`),
    };
  }
}
