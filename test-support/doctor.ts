import { delimiter } from "node:path";
import { bashGuard, Project, toolDirs } from "./project.ts";

export type Finding = Record<"severity" | "code" | "file" | "place" | "problem" | "cure", string>;

export async function doctor(project: Project, options?: Parameters<Project["kit"]>[1]) {
  const { stdout, code } = await project.kit(["doctor", "--json"], options);
  const findings: Finding[] = JSON.parse(stdout).findings;
  return { code, findings, kinds: findings.map((finding) => `${finding.severity} ${finding.code}`) };
}

/** Options that run kit with the real clients on PATH. */
export const withClients = (project: Project) => ({
  env: { PATH: [...toolDirs, project.env.PATH].join(delimiter) },
});

export const ECHO = [{ tool: "Bash", input: { command: "echo hi" } }];

/** A project whose guard denies every shell command. */
export const guarded = (files?: Record<string, string | object>) =>
  Project.withHooks({ guard: bashGuard('return deny("No.");') }, files);

/** A handler that leaves a file of this name in the project. */
export const marking = (name: string, fields: object = {}) => ({
  type: "command",
  command: `touch "$CLAUDE_PROJECT_DIR/${name}"`,
  ...fields,
});
