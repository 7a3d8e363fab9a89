import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { expand } from "../../clients/src/claude-code/servers/expand.ts";
import * as fc from "fast-check";
import { beforeEach, expect, test, vi } from "vitest";
import { getProjectMcpServers } from "../src/find-servers.ts";

let root = "";
let project = "";

beforeEach(() => {
  root = realpathSync(mkdtempSync(join(tmpdir(), "kit-")));
  project = join(root, "app");
  mkdirSync(join(project, ".git"), { recursive: true });
  vi.stubEnv("HOME", join(root, "home")).stubEnv("CLAUDE_CONFIG_DIR", "").stubEnv("CODEX_HOME", "");
  return () => {
    vi.unstubAllEnvs();
    rmSync(root, { recursive: true });
  };
});

function write(files: Record<string, string | object>) {
  for (const [file, content] of Object.entries(files)) {
    mkdirSync(dirname(join(root, file)), { recursive: true });
    writeFileSync(join(root, file), typeof content === "string" ? content : JSON.stringify(content));
  }
}

const only = (command: string) => ({ mcpServers: { a: { command } } });

test("local beats project beats user, and a server that may not start hides none", async () => {
  await fc.assert(
    fc.property(fc.boolean(), fc.boolean(), (local, approved) => {
      write({
        "app/.mcp.json": only("project"),
        "home/.claude.json": { ...only("user"), projects: { [project]: local ? only("local") : {} } },
        "home/.claude/settings.json": { enableAllProjectMcpServers: approved },
      });
      const scope = local ? "local" : approved ? "project" : "user";
      expect(getProjectMcpServers(project).a).toMatchObject({ command: scope, scope });
    }),
    { seed: 1, numRuns: 20 },
  );
});

test("a worktree has its main checkout's servers, and a folder that only claims to be one has not", () => {
  const pointer = `gitdir: ${project}/.git/worktrees/w\n`;
  write({
    "config/.claude.json": { projects: { [project]: only("local") } },
    "app/.git/worktrees/w/gitdir": `${root}/tree/.git\n`,
    "app/.git/worktrees/w/commondir": "../..\n",
    "tree/.git": pointer,
    "tree/src/x": "",
    "fake/.git": pointer,
  });
  vi.stubEnv("CLAUDE_CONFIG_DIR", join(root, "config"));
  expect(Object.keys(getProjectMcpServers(join(root, "tree/src")))).toEqual(["a"]);
  expect(getProjectMcpServers(join(root, "fake"))).toEqual({});
});

test("variables expand as in the client", async () => {
  vi.stubEnv("SET", "x").stubEnv("CLAUDE_PROJECT_DIR", project);
  const args = ["${SET}", "${KIT_UNSET:-d}", "${KIT_UNSET}", "$SET", "${CLAUDE_PROJECT_DIR}"];
  write({ "app/.mcp.json": `\uFEFF${JSON.stringify({ mcpServers: { a: { command: "c", args } } })}\r\n` });
  expect(getProjectMcpServers(project).a).toMatchObject({ args: ["x", "d", ...args.slice(2)] });
  await fc.assert(
    fc.property(fc.string(), (value) => expand("${A}${B}", { A: value, B: "${A}$&" }) === `${value}\${A}$&`),
    { seed: 1 },
  );
});

test("a project's Codex config applies only if Codex trusts the project", () => {
  vi.stubEnv("MY_TOKEN", "t");
  const user = `[mcp_servers.web]\nurl = "https://example.com"\nbearer_token_env_var = "MY_TOKEN"\n`;
  write({
    "home/.codex/config.toml": user,
    "app/.codex/config.toml": `[mcp_servers.web]\nenabled = false\n[mcp_servers.db]\ncommand = "db"\n[projects."${project}"]\ntrust_level = "trusted"`,
  });
  expect(getProjectMcpServers(project)).toMatchObject({
    web: { status: "enabled", scope: "user", headers: { Authorization: "Bearer t" } },
    db: { status: "unapproved", scope: "project" },
  });
  write({ "home/.codex/config.toml": `${user}[projects."${project}"]\ntrust_level = "trusted"` });
  expect(getProjectMcpServers(project)).toMatchObject({ web: { status: "disabled" }, db: { status: "enabled" } });
});

test.each(["", "{}", '{ "servers": {} }'])("a .mcp.json of %j is not taken for one with no servers", (text) => {
  write({ "app/.mcp.json": text });
  expect(() => getProjectMcpServers(project)).toThrow('has no "mcpServers"');
});

test("a broken file is named by line, and not quoted", () => {
  write({ "home/.codex/config.toml": "\ntoken = made-up" });
  expect(() => getProjectMcpServers(project)).toThrow(/config\.toml:2 is not valid TOML \([a-z ,-]+\)\. Correct it\.$/);
});
