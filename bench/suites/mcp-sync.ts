// What keeping MCP types fresh costs when nothing has changed.
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { bashEvent, buildEvent } from "@kit/testing";
import { installFloor } from "../contenders/floor.ts";
import { compare } from "../harness/compare.ts";
import { createProject, readCommands, runIn } from "../harness/project.ts";
import type { SuiteContext } from "../harness/suite.ts";

const KIT_BIN = join(import.meta.dirname, "../../packages/cli/dist/bin.js");
const SERVER = join(import.meta.dirname, "../../test-support/fixtures/mcp-server.mjs");
const NAMES = ["a", "b", "c"];

export default function mcpSync(context: SuiteContext): Promise<string[]> {
  const project = createProject(context);
  const { dir, env } = project;
  const mcpServers = Object.fromEntries(NAMES.map((name) => [name, { command: "node", args: [SERVER, name] }]));
  writeFileSync(join(env.HOME, ".claude.json"), JSON.stringify({ mcpServers }));
  runIn(project, "node", [KIT_BIN, "init"]);
  const startedOnce = (): boolean =>
    readFileSync(join(env.HOME, "starts"), "utf8").trim().split("\n").length === NAMES.length;

  return compare(
    [
      {
        ...installFloor(context),
        name: "bare Node script",
        payload: JSON.stringify(bashEvent("ls")),
        isRight: () => true,
      },
      {
        project,
        name: "kit gen-mcp-types, nothing changed",
        commands: [`cat >/dev/null; node ${JSON.stringify(KIT_BIN)} gen-mcp-types --json`],
        payload: "",
        isRight: ([stdout = ""]) => stdout.includes('"skipped": true') && startedOnce(),
        limits: { time: 2.5 },
      },
      {
        project,
        name: "mcp-types hook, nothing changed",
        commands: readCommands(project, ".claude/settings.json", "SessionStart"),
        payload: JSON.stringify(buildEvent("SessionStart", { cwd: dir })),
        isRight: ([stdout]) => stdout === "" && startedOnce(),
        limits: { time: 2.5 },
      },
    ],
    context.runs,
  );
}
