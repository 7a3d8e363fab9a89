// Every line here is only text for the guard to judge. None is run.
import { expect, test } from "vitest";
import protectFiles from "../../templates/protect-files.ts";
import { labelled, repository } from "./labelled.ts";

const project = repository({
  ".gitignore": ".env\n.next\ndist\nrelease\ntarget\nsecrets\n",
  ".env.example": "TOKEN=",
  a: "text",
  "src/a.ts": "foo",
  "tests/fixtures/cert.pem": "fixture",
  "edited/cert.pem": "old",
  "config/app.json": "{}",
  "db/migrations/1.sql": "",
});
project.write({
  ".env": "TOKEN=1",
  ".next/standalone/.env": "TOKEN=1",
  "dist/.env": "TOKEN=0",
  "release/app/.env": "TOKEN=1",
  "target/classes/cert.pem": "fixture",
  "build/signing.key": "the only one",
  "secrets/.env": "OTHER=1",
  "config/.env": "TOKEN=1",
  "edited/cert.pem": "new",
  "src/a.ts": "foo, changed",
});

test.each(labelled("protect-files.txt"))("%s: %j", async (expected, line) => {
  expect(await project.judge(protectFiles, line)).toBe(expected);
});

test.each([
  ["deny", "rm -rf db", ["/db/migrations/"]],
  ["deny", "git mv db data", ["*.sql"]],
  ["deny", "mv src db/migrations/", ["/db/migrations/*"]],
  ["deny", "rm -rf tests", ["*.pem", "/tests/fixtures/"]],
  ["deny", "git ls-files | xargs sed -i s/a/b/", ["migrations/"]],
  ["none", "rm -rf .next", [".env", "/db/migrations/"]],
])("%s: %j with the patterns %j", async (expected, line, patterns) => {
  expect(await project.judge(protectFiles, line, { patterns })).toBe(expected);
});
