import { execFileSync } from "node:child_process";
import { cpSync, existsSync, readdirSync } from "node:fs";
import { homedir } from "node:os";
import { delimiter, dirname, join } from "node:path";
import { pathToFileURL } from "node:url";
import { bashEvent } from "@kit/testing";
import { expect, test } from "vitest";
import { node20 } from "./support/node-20.ts";
import { repoDir, tsc } from "./support/packages.ts";
import { Project } from "./support/project.ts";

const HOOK = `import { defineHook, deny } from "@kit/runtime";
import { validateHookInput } from "@kit/schemas";
import type { BashInput } from "@kit/types";

export default defineHook({
  on: "PreToolUse",
  tools: ["Bash"],
  run(event) {
    const { command }: BashInput = event.tool_input;
    if (command.includes("publish")) return deny(\`Valid: \${validateHookInput(event).success}, \${process.version}\`);
  },
});
`;

/** A repository whose one commit is the working tree, uncommitted edits included. */
function snapshot() {
  const repo = new Project();
  const listing = ["ls-files", "-z", "--cached", "--others", "--exclude-standard"];
  for (const file of execFileSync("git", listing, { cwd: repoDir, encoding: "utf8" }).split("\0")) {
    if (file && existsSync(join(repoDir, file))) cpSync(join(repoDir, file), repo.path(file));
  }
  repo.git("add", "--all");
  repo.git("commit", "--quiet", "--message", "Snapshot");
  // npm does not decode a space in a git URL.
  repo.git("clone", "--quiet", "--bare", ".", "../kit.git");
  return join(repo.root, "kit.git");
}

/** The user's own registry settings and caches, without what `npm test` and pnpm added to the environment. */
function npmEnv(PATH: string | undefined) {
  const added =
    /^(?:npm_(?:package|lifecycle|command|execpath|node_execpath|config_(?:local_prefix|user_agent|call|package|yes))|NODE_PATH$|NODE_ENV$)/;
  const inherited = Object.entries(process.env).filter(([name]) => !added.test(name));
  const outsideWorkspace = process.env.PATH?.split(delimiter).filter((folder) => !folder.includes("node_modules"));
  return {
    ...Object.fromEntries(inherited),
    HOME: homedir(),
    PATH: [PATH, ...(outsideWorkspace ?? [])].join(delimiter),
  };
}

test("npm installs a working kit from a git URL", { timeout: 900_000 }, async ({ skip }) => {
  if (!process.env.KIT_TEST_GIT_INSTALL) {
    console.warn("Skipping the install from a git URL, which is slow. Set KIT_TEST_GIT_INSTALL=1 to run it.");
    skip();
  }
  const project = new Project({ "package.json": { name: "app", private: true }, ".claude/hooks/guard.ts": HOOK });
  const nodeDir = dirname(await node20());
  project.env.PATH = [nodeDir, project.env.PATH].join(delimiter);
  async function expectSuccess(program: string, args: string[], env?: Record<string, string>) {
    const { stdout, stderr, code } = await project.exec(program, args, { env });
    if (code !== 0) throw new Error(`${program} ${args.join(" ")} exited with ${code}:\n${stdout}${stderr}`);
  }

  const url = `git+${pathToFileURL(snapshot()).href}`;
  await expectSuccess("npm", ["install", "--save-dev", "--no-audit", "--no-fund", url], npmEnv(nodeDir));
  const installed = readdirSync(project.path("node_modules/kit-monorepo/dist/node_modules"));
  expect(installed.filter((name) => ["@anthropic-ai", "@openai", "bun", "deno"].includes(name))).toEqual([]);

  expect(installed.filter((name) => ["vite", "react"].includes(name))).toEqual([]);
  expect(project.has("node_modules/kit-monorepo/dist/dist/inspector/index.html")).toBe(true);

  const kit = project.path("node_modules/.bin/kit");
  await expectSuccess(kit, ["init"]);
  await expectSuccess(kit, ["install", ".claude/hooks/guard.ts"]);
  await expectSuccess(tsc, ["-p", ".claude/hooks"]);

  const denial = { decision: "deny", reason: expect.stringMatching(/^Valid: true, v20\./) };
  expect(await project.fire(bashEvent("npm publish"))).toMatchObject(denial);
  expect(await project.fire(bashEvent("ls"))).toMatchObject({ stdout: "", code: 0 });

  // The types are real, not `any`.
  project.write({ ".claude/hooks/wrong.ts": HOOK.replace("{ command }:", "{ command, file_path }:") });
  expect((await project.exec(tsc, ["-p", ".claude/hooks"])).stdout).toContain("'file_path' does not exist");

  // A teammate who has only run `npm install` has none of the links that `kit install` makes.
  project.git("clean", "--force", "-dX", "--quiet", ".claude");
  expect(project.has(".claude/node_modules")).toBe(false);
  expect(await project.fire(bashEvent("npm publish"))).toMatchObject(denial);
});
