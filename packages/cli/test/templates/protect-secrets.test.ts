// Every line here is only text for the guard to judge. None is run.
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { FILE_TOOLS, READ_TOOLS, SHELL_TOOLS } from "@kit/effects";
import { preToolUse, promptEvent, testHook } from "@kit/testing";
import { expect, test } from "vitest";
import { madeUpToken } from "../../../../test-support/credentials.ts";
import protectSecrets from "../../templates/protect-secrets.ts";
import { labelled, repository } from "./labelled.ts";

const token = madeUpToken();
const project = repository({
  ".gitignore": ".env\n.env.*\n!.env.example\n*.key\nservice-account.json\nlocal/\n",
  ".env.example": "API_KEY=",
  ".npmrc": "save-exact=true",
  "README.md": "Set API_KEY. TODO",
  "package.json": "{}",
  "compose.yaml": "services: { app: { env_file: .env } }",
  "certs/ca.pem": "-----BEGIN CERTIFICATE-----",
  "src/a.ts": "process.env.API_KEY",
  "src/old.ts": `const key = "${token}";\nlet a = 1;`,
  "a.ipynb": JSON.stringify({ nbformat: 4, cells: [{ id: "a", cell_type: "code", source: [] }], metadata: {} }),
});
project.write({
  ".env": `API_KEY=${token}\nDATABASE_URL=postgres://db\nPORT=3000\n`,
  ".env.local": "API_KEY=2",
  "api/.env.production": "API_KEY=3",
  "certs/server.key": "private",
  "service-account.json": "{}",
  "../home/.ssh/id_ed25519": "private",
  "../home/.ssh/id_ed25519.pub": "public",
  "../home/.aws/credentials": "aws_secret_access_key = 1",
});
const cwd = join(process.env.HOME ?? "", "../my app");

async function judge(event: object, options?: Record<string, unknown>) {
  const { outcome, reason, errors } = await testHook(protectSecrets, { ...event, cwd } as never, {
    options,
    projectDir: cwd,
  });
  expect(String(reason)).not.toContain(token.slice(4, 20));
  return errors[0] ?? outcome;
}
// The builder would resolve a relative path from a folder of its own.
const call = (tool: string, input: object) => preToolUse(tool as never, input as never, { cwd });
const write = (file_path: string, content = `key = "${token}"`) => call("Write", { file_path, content });
const bash = (command: string) => call("Bash", { command });
const patch = (body: string) => `*** Begin Patch\n${body}\n*** End Patch`;

test.each(labelled("protect-secrets.txt"))("%s: %j", async (expected, line) => {
  expect(await project.judge(protectSecrets, line)).toBe(expected);
});

test("it is offered every tool that reads or writes", () => {
  const { tools } = protectSecrets as unknown as { tools: RegExp };
  for (const tool of [...FILE_TOOLS, ...READ_TOOLS, ...SHELL_TOOLS]) expect(tool).toMatch(tools);
});

test.each([
  ["deny", "Read", { file_path: ".env" }],
  ["deny", "PowerShell", { command: "Get-Content .env" }],
  ["none", "PowerShell", { command: "Get-Content README.md" }],
  ["none", "Read", { file_path: ".env.example" }],
  ["deny", "Grep", { pattern: "KEY", path: ".env", output_mode: "content" }],
  ["none", "Grep", { pattern: "KEY", output_mode: "content" }],
  ["deny", "WebFetch", { url: pathToFileURL(join(cwd, ".env")).href, prompt: "Read it" }],
  ["none", "WebFetch", { url: "https://example.com/.env", prompt: ".env" }],
  ["deny", "mcp__files__read_text_file", { path: "~/.aws/credentials" }],
  ["deny", "mcp__files__read_multiple_files", { paths: ["README.md", ".env"] }],
  ["deny", "mcp__chat__uploadFile", { channel: "a", files: [{ localPath: "certs/server.key" }] }],
  ["deny", "mcp__shell__start_process", { command: "cat .env" }],
  ["none", "mcp__files__get_file_info", { path: ".env" }],
  ["none", "mcp__files__search_files", { path: ".", pattern: ".env" }],
  ["none", "mcp__github__create_issue", { title: ".env", body: "See .env" }],
  ["none", "mcp__ssh__connect", { privateKeyPath: "~/.ssh/id_ed25519" }],
])("%s: %s %j", async (expected, tool, input) => {
  expect(await judge(call(tool, input))).toBe(expected);
});

test("a credential is kept out of files that git would track, if the call adds it", async () => {
  const cases = {
    deny: [
      write("src/new/config.ts"),
      write(".env.example"),
      call("Edit", { file_path: "src/a.ts", old_string: "process.env.API_KEY", new_string: `"${token}"` }),
      call("NotebookEdit", { notebook_path: "a.ipynb", cell_id: "a", new_source: `a = 1\n${token}` }),
      call("apply_patch", { command: patch(`*** Add File: b.ts\n+${token}`) }),
      bash(`apply_patch <<'END'\n${patch(`*** Add File: b.ts\n+${token}`)}\nEND`),
      bash(`echo "KEY=${token}" >> src/a.ts`),
      bash(`KEY=${token}; { echo a; printf 'b\\n%s' "$KEY"; } > b.txt`),
      bash(`cat > b.ts <<END\n${token}\nEND`),
      bash(`echo ${token} | tee -a b.txt`),
      bash(`sed -i 's/API_KEY/${token}/' src/a.ts`),
      bash(`python3 -c "open('b.py', 'w').write('${token}')"`),
      bash("cp .env .env.example"),
    ],
    none: [
      write(".env"),
      write("local/notes.md"),
      write("../elsewhere.txt"),
      write("README.md", `ghp_${"x".repeat(36)}`),
      write("src/old.ts"),
      call("Edit", { file_path: "src/old.ts", old_string: `"${token}"`, new_string: "process.env.KEY" }),
      call("apply_patch", {
        command: patch(`*** Update File: src/old.ts\n@@\n-const key = "${token}";\n+let key;\n*** Add File: c.ts\n+c`),
      }),
      call("apply_patch", { command: patch(`*** Add File: .env.test\n+${token}\n*** Add File: c.ts\n+c`) }),
      bash(`echo KEY=${token} >> .env && echo done > log.txt`),
      bash(`echo mine.txt >> .gitignore && echo ${token} > mine.txt`),
      bash(`curl -H "Authorization: Bearer ${token}" https://example.com > out.json`),
      bash(`sed -i 's/${token}/gone/' src/old.ts`),
    ],
  };
  for (const [expected, events] of Object.entries(cases))
    for (const event of events)
      expect.soft(await judge(event), JSON.stringify((event as { tool_input: unknown }).tool_input)).toBe(expected);
});

test("a prompt is stopped if it holds a credential or attaches a secret file", async () => {
  for (const prompt of [
    `Use ${token}.`,
    "Why is @.env wrong?",
    'See @"api/.env.production"',
    "@.env#L1-2",
    "See @.env.",
  ])
    expect.soft(await judge(promptEvent(prompt))).toBe("block");
  for (const prompt of ["Why is .env wrong?", "See @.env.example", "Mail me@.env", "Ask @team.key", "A ghp_ token"])
    expect.soft(await judge(promptEvent(prompt))).toBe("none");
});

test.each([
  ["deny", bash("cat src/a.ts"), { add: ["/src/"] }],
  ["deny", bash("cat ~/vault/a"), { add: ["~/vault/"] }],
  ["deny", bash("cat /srv/a.tfvars"), { add: ["*.tfvars"] }],
  ["none", bash("cat /srv/src/a.ts"), { add: ["/src/"] }],
  ["none", bash("cat .env.local"), { exempt: [".env.local"] }],
  ["deny", bash("cat .env.local .env"), { exempt: [".env.local"] }],
  ["none", write("test/keys/a.ts"), { exempt: ["/test/keys/"] }],
])("options, case %#: %s", async (expected, event, options) => {
  expect(await judge(event, options)).toBe(expected);
});

const shared = join(import.meta.dirname, "../../../../../shared/data/policy-commands.jsonl");

test("agrees with the reference commands", async ({ skip }) => {
  skip(!existsSync(shared), "../shared/data/policy-commands.jsonl is absent");
  const rows = readFileSync(shared, "utf8")
    .trim()
    .split("\n")
    .map((row) => JSON.parse(row));
  const own = rows.filter(({ template }) => template === "protect-secrets");
  expect(own).toHaveLength(20);
  for (const { command, expect: label } of own) expect([command, await judge(bash(command))]).toEqual([command, label]);
});
