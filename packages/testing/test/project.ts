import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { onTestFinished } from "vitest";

export const claudeBin = join(import.meta.dirname, "..", "node_modules", ".bin", "claude");

/** A scratch project with one shell command as the hook for each given event. */
export function createProject(commands: Record<string, string> = {}) {
  const cwd = realpathSync(mkdtempSync(join(tmpdir(), "kit-rig-test-")));
  onTestFinished(() => rmSync(cwd, { recursive: true, force: true }));
  const hooks = Object.entries(commands).map(([event, command]) => [
    event,
    [{ hooks: [{ type: "command", command }] }],
  ]);
  mkdirSync(join(cwd, ".claude"));
  writeFileSync(join(cwd, ".claude/settings.json"), JSON.stringify({ hooks: Object.fromEntries(hooks) }));
  return cwd;
}

export const bash = (command: string) => ({ tool: "Bash", input: { command } });
