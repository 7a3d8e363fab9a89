import { mkdirSync, symlinkSync } from "node:fs";
import { createRequire } from "node:module";
import { delimiter, join } from "node:path";
import { approveCodexHooks, folderTrust, listCodexHooks } from "./codex-trust.ts";
import { Project } from "./project.ts";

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
    this.write({ [join(this.codexHome, "config.toml")]: folders.map(folderTrust).join("") });
  }

  /** What a user does with /hooks: approves every handler as it is now. */
  approveHooks() {
    return approveCodexHooks(this.env, this.codexHome, this.dir);
  }

  /** What Codex loads in each folder. */
  listHooks(cwds = [this.dir]) {
    return listCodexHooks(this.env, cwds);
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
