import { execFileSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import type { SuiteContext } from "./suite.ts";

export interface Project {
  dir: string;
  /** Built from nothing, so that the caller's NODE_OPTIONS and caches play no part. */
  env: { PATH: string; HOME: string };
}

/** An empty git repository with a home folder of its own. */
export function createProject({ node, scratch }: SuiteContext): Project {
  const project = {
    dir: mkdtempSync(join(scratch, "project-")),
    env: { PATH: `${node.binDir}:/usr/local/bin:/usr/bin:/bin`, HOME: mkdtempSync(join(scratch, "home-")) },
  };
  runIn(project, "git", ["init"]);
  return project;
}

/** Runs a set-up step, and throws with its error output if it fails. */
export function runIn({ dir, env }: Project, program: string, args: string[]): void {
  execFileSync(program, args, { cwd: dir, env, stdio: "pipe" });
}

/** Writes each source to `.claude/hooks`, and returns the paths relative to the project. */
export function writeHooks({ dir }: Project, sources: string[], extension: string): string[] {
  return sources.map((source, index) => {
    const path = `.claude/hooks/guard-${index}${extension}`;
    mkdirSync(dirname(join(dir, path)), { recursive: true });
    writeFileSync(join(dir, path), source);
    return path;
  });
}

/** Every command that the client would start for `event`, according to a settings file. */
export function readCommands({ dir }: Project, settingsPath: string, event: string): string[] {
  const { hooks } = JSON.parse(readFileSync(join(dir, settingsPath), "utf8")) as {
    hooks?: Record<string, { hooks: { command: string }[] }[]>;
  };
  const commands = hooks?.[event]?.flatMap((group) => group.hooks.map(({ command }) => command));
  if (!commands?.length) throw new Error(`${settingsPath} has no command for ${event}.`);
  return commands;
}
