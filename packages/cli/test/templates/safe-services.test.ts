// Every line here is only text for the guard to judge. None is run.
import { bashEvent, preToolUse, testHook } from "@kit/testing";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import safeServices from "../../templates/safe-services.ts";
import { labelled, repository } from "./labelled.ts";

const project = repository({
  "db/reset.sql": "\uFEFF-- Start again\r\ndrop table users;\r\n",
  "db/report.sql": "-- Never DROP TABLE users;\nSELECT 1;\n",
  "db/wipe.js": "db.users.drop();\n",
});

test.each(labelled("safe-services.txt"))("%s: %j", async (expected, line) => {
  expect(await project.judge(safeServices, line)).toBe(expected);
});

test("the reason names the command and the statement", async () => {
  const result = await testHook(safeServices, bashEvent("ls && docker exec db psql -c 'drop table a'"));
  expect(JSON.stringify(result)).toContain("runs DROP TABLE");
});

test("an exception covers its own command and what that runs, and no other", async () => {
  const options = { except: ["prisma migrate reset", "docker exec test-db", "RAILS_ENV=test rails"] };
  const cases = {
    "pnpm prisma migrate reset": "none",
    "docker exec -it test-db dropdb shop": "none",
    "RAILS_ENV=test bin/rails db:drop": "none",
    "bin/rails db:drop": "ask",
    "docker exec db dropdb shop": "ask",
    "npx prisma migrate reset; dropdb shop": "ask",
  };
  for (const [line, expected] of Object.entries(cases))
    expect.soft(await project.judge(safeServices, line, options), line).toBe(expected);
});

test("PowerShell's lines are judged too", async () => {
  const event = preToolUse("PowerShell", { command: "cd infra; terraform destroy" });
  expect(await testHook(safeServices, event)).toMatchObject({ outcome: "ask", errors: [] });
});

test("no text in an SQL literal is a statement, or hides the one after it", async () => {
  const piece = fc.constantFrom("DROP TABLE a", ";", "''", '"', "--", "/*", "*/", "$$", "\n", "\\", " WHERE ");
  const property = fc.asyncProperty(fc.array(piece), async (pieces) => {
    const line = (after: string) => `psql <<'EOF'\nSELECT '${pieces.join("")}'; ${after}\nEOF`;
    expect(await project.judge(safeServices, line("SELECT 1"))).toBe("none");
    expect(await project.judge(safeServices, line("DELETE FROM a"))).toBe("ask");
  });
  await fc.assert(property, { seed: 1, numRuns: 60 });
});
