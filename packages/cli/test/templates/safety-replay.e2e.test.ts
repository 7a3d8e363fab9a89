import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import type { ReplayReport } from "@kit/testing";
import { expect, test } from "vitest";
import bundles from "../../templates/bundles.json" with { type: "json" };
import { Project } from "../../../../test-support/project.ts";

const shared = join(import.meta.dirname, "../../../../../shared/data/transcripts");

test("over real sessions, bundle:safety objects to nothing harmless", async ({ skip }) => {
  skip(!existsSync(shared), "../shared/data/transcripts is absent");
  const project = new Project();
  const sessions = readdirSync(shared, { recursive: true, encoding: "utf8" })
    .filter((path) => path.endsWith(".jsonl") && !path.includes("agent-"))
    .map((path) => join(shared, path));
  const args = ["--session", sessions.join(), "--examples", "100", "--json"];
  const { hooks, toolCalls }: ReplayReport = JSON.parse(
    await project.kitOk("replay", ...bundles.safety.templates, ...args),
  );
  expect(hooks).toHaveLength(5);
  expect(toolCalls).toBeGreaterThan(100);
  const objections = hooks.flatMap(({ name, examples }) =>
    examples.filter(({ kind }) => kind !== "passed").map(({ summary, detail }) => ({ name, summary, detail })),
  );
  expect(objections).toEqual([]);
});
