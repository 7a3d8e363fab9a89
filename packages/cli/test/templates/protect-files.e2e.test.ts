import { symlinkSync } from "node:fs";
import { bashEvent, buildEvent, preToolUse } from "@kit/testing";
import { expect, test } from "vitest";
import { Project } from "../../../../test-support/project.ts";

const patch = "*** Begin Patch\n*** Add File: a.txt\n+a\n  *** Add File: .env\n+KEY=1\n*** End Patch";

async function guarded(...args: string[]) {
  const project = new Project({
    ".env": "KEY=0",
    "keys/server.pem": "",
    "check.json": { command: ["true"], events: ["Stop"] },
  });
  symlinkSync(".env", project.path("notes.txt"));
  await project.kitOk("install", "check.json");
  await project.kitOk("install", "protect-files", ...args);
  const decide = async (call: string | { hook_event_name: string }) =>
    (await project.fire({ ...(typeof call === "string" ? bashEvent(call) : call), cwd: project.dir } as never))
      .decision ?? "silent";
  const write = (file: string) => preToolUse("Write", { file_path: project.path(file), content: "" });
  return { project, decide, write };
}

test("one rule holds for every tool, and for nothing else", async () => {
  const { project, decide, write } = await guarded();
  const cases = {
    deny: [
      write(".env"),
      write("api/.env.production"),
      write("notes.txt"),
      write(`${project.home}/.ssh/id_ed25519`),
      preToolUse("Edit", { file_path: project.path(".env"), old_string: "0", new_string: "1" }),
      preToolUse("apply_patch", { command: patch }),
      preToolUse("Monitor", { command: "tail -f log >> .env", description: "x", timeout_ms: 1 } as never),
      buildEvent("PreSkillShellCommand", { tool_input: { command: "echo x > .env" } }),
      "echo x >> .env",
      "sed -i s/a/b/ .env",
      "cp .env.example .env",
      "rm -r keys",
      "bash -c 'tee notes.txt'",
      preToolUse("PowerShell", { command: "Set-Content .env x" }),
    ],
    ask: [
      write(".claude/hooks/new.ts"),
      write(".claude/settings.local.json"),
      write(".codex/hooks.json"),
      write("check.json"),
      write(`${project.home}/.claude/settings.json`),
      "rm -rf .claude",
      "kit disable protect-files",
      "npx kit uninstall --all",
      "yes | npx --yes kit@latest allow-once",
      "echo y | script -qec 'kit allow-once' /dev/null",
      "script -q /dev/null pnpm exec kit allow-once",
      `python3 -c 'import pty; pty.spawn(["kit", "allow-once"])'`,
      "echo {} > ~/.claude/kit/state/a.json",
      'echo x > "$TARGET"',
    ],
    silent: [
      write(".env.example"),
      write("src/env.ts"),
      write("id_rsa.pub"),
      write(".claude/commands/a.md"),
      "echo x >&2",
      "cat .env",
      "kit show",
      "kit allow-once --help",
      "grep -r allow-once docs",
      'git commit -m "kit disable x"',
      "rm -rf node_modules dist",
      'npm test > "$LOGS/test.log"',
      'ls > "$(mktemp)"',
    ],
  };
  for (const [expected, calls] of Object.entries(cases)) {
    for (const call of calls) expect.soft([call, await decide(call)]).toEqual([call, expected]);
  }
});

test("its patterns are an option", async () => {
  const { decide, write } = await guarded("--options", '{"patterns":["/migrations/","!README.md"]}');
  expect([await decide(write("migrations/1.sql")), await decide(write(".env"))]).toEqual(["deny", "silent"]);
});

test("it asks before any change to what Gemini CLI, OpenCode or pi loads, in the project or for the user", async () => {
  const { project, decide, write } = await guarded();
  project.env.OPENCODE_CONFIG_DIR = project.path("../more");
  await project.kitOk("init", "--client", "claude-code,gemini,opencode,pi");
  const within = (folder: string, names: string) => names.split(" ").map((name) => `${folder}/${name}`);
  const guardedFiles = [
    ...within(".gemini", "settings.json"),
    ...within("../home/.gemini", "settings.json trustedFolders.json extensions/a/hooks/hooks.json"),
    ...within(".", "opencode.json sub/opencode.jsonc sub/.opencode/plugins/a.ts sub/.pi/extensions/a.ts"),
    ...within(".opencode", "plugins/kit.js plugin/a.js tools/a.ts opencode.json package.json"),
    ...within("../home/.config/opencode", "plugins/kit.js opencode.jsonc"),
    "../home/.opencode/plugins/a.js",
    "../more/plugins/a.js",
    ...within(".pi", "extensions/kit.js settings.json npm/a/index.js"),
    ...within("../home/.pi/agent", "extensions/kit.js settings.json trust.json"),
  ];
  for (const file of guardedFiles) expect.soft(await decide(write(file)), file).toBe("ask");
  for (const line of ["rm -rf .gemini", "mv .opencode old", "rm -r .pi", "rm .pi/*/*.js"])
    expect.soft(await decide(line), line).toBe("ask");
  for (const file of ["GEMINI.md", ".opencode/commands/a.md", ".pi/prompts/a.md", "src/plugins/kit.js"])
    expect.soft(await decide(write(file)), file).toBe("silent");
});
