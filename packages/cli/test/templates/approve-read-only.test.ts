// Only lines that are labelled as harmless, and approved, are ever run.
import { execFileSync, spawnSync } from "node:child_process";
import { readdirSync, readFileSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { bashEvent, testHook } from "@kit/testing";
import { describe, expect, test } from "vitest";
import approve from "../../templates/approve-read-only.ts";
import { labelled, repository } from "./labelled.ts";

const SECRET = "KEY=made-up-secret TODO\n";
const project = repository({
  ".gitignore": ".env\ndist\n",
  ".env": SECRET,
  ".env.example": "KEY=\n",
  "README.md": "One\nTwo\n",
  "package.json": '{"name":"app","dependencies":{}}',
  "src/a.ts": "// TODO\n",
  "src/b.ts": "b\n",
  "src/secrets.ts": "export {};\n",
  "docs/read me.md": "Text\n",
  "deploy/id_rsa": SECRET,
  "allowed/.gitignore": "!.env.test\n",
  "allowed/.env.test": SECRET,
  "linked/deep/a.txt": "",
  "odd/-o": "",
  "src/.npmrc": "save-exact=true\n",
  "servers/.mcp.json": '{"env":{"API_KEY":"made-up-secret"}}',
  "bare/HEAD": "ref: refs/heads/main\n",
  "../home/file": SECRET,
});
const cwd = project.dir;
project.write({ "src/a.ts": "// TODO more\n" });
for (const args of ["commit -am More", "branch topic", "remote add origin https://example.com/a.git"])
  project.git(".", args);
project.write({ "src/b.ts": "changed\n" });
for (const [link, target] of Object.entries({
  outside: "../home",
  up: "..",
  "notes.txt": ".env",
  "linked/deep/b": "../../../home",
}))
  symlinkSync(target, join(cwd, link));

const cases = labelled("approve-read-only.txt");
test.each(cases)("%s: %j", async (expected, line) => {
  expect(await project.judge(approve, line)).toBe(expected);
});

/** Git may refresh its index when it looks at the tree. */
const snapshot = (folder: string): unknown[] =>
  readdirSync(folder, { withFileTypes: true }).map((entry) => {
    const path = join(folder, entry.name);
    return [
      path,
      entry.isDirectory() ? snapshot(path) : entry.isFile() && entry.name !== "index" && readFileSync(path, "hex"),
    ];
  });

test.for(["bash", "zsh"])("run by %s, the approved lines change nothing and show no secret", (shell, { skip }) => {
  if (spawnSync(shell, ["-c", ""]).error) skip(`${shell} is not installed`);
  const before = snapshot(join(cwd, ".."));
  const script = cases.flatMap(([verdict, line]) => (verdict === "allow" ? `( ${line} ) 2>&1\n` : [])).join("");
  const env = { PATH: process.env.PATH, HOME: join(cwd, "../home"), KEY: SECRET };
  const printed = execFileSync(shell, ["-c", script], {
    cwd,
    env,
    encoding: "utf8",
    stdio: ["ignore", "pipe", "pipe"],
  });
  expect(printed).toContain("// TODO more");
  expect(printed).not.toContain("made-up-secret");
  expect(snapshot(join(cwd, ".."))).toEqual(before);
});

test.each([{ dangerouslyDisableSandbox: true }, { run_in_background: true }, { allowed_domains: ["example.com"] }])(
  "a call with %j gets no opinion",
  async (fields) => {
    const event = bashEvent("ls", { cwd });
    Object.assign(event.tool_input, fields);
    expect((await testHook(approve, event)).outcome).toBe("none");
  },
);

test("a file's content is not shown by its id", async () => {
  const id = execFileSync("git", ["rev-parse", "HEAD:deploy/id_rsa"], { cwd, encoding: "utf8" }).slice(0, 10);
  expect(await project.judge(approve, `git show ${id}`)).toBe("none");
});

describe.each([
  [
    "remote.origin.url",
    "https://me:made-up@example.com/a.git",
    ["git remote -v", "git config remote.origin.url", "grep -r me ."],
  ],
  ["diff.external", "./program", ["git diff"]],
  ["diff.crypt.textconv", "./program", ["git show"]],
  ["core.fsmonitor", "./program", ["git status"]],
])("git's %s", (key, value, lines) => {
  const other = repository({ "a.txt": "a" });
  test("can take an approval away", async () => {
    for (const line of lines) expect(await other.judge(approve, line)).toBe("allow");
    other.git(".", `config ${key} ${value}`);
    for (const line of lines) expect(await other.judge(approve, line)).toBe("none");
  });
});
