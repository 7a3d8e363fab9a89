import { globSync, readdirSync, readFileSync, statSync } from "node:fs";
import { basename, join } from "node:path";
import { bashEvent, claudeEnv, startScriptedModel } from "@kit/testing";
import { afterAll, expect, onTestFinished, test } from "vitest";
import { fixture } from "../../test-support/mcp.ts";
import { packageFolders, repoDir, tsc } from "../../test-support/packages.ts";
import { Stranger } from "./support/stranger.ts";

const GUARD = `import { defineHook, deny } from "@kit/runtime";
export default defineHook({ on: "PreToolUse", files: [".env"], run: () => deny("Not that file") });
`;

interface PackageUse {
  /** What `uses/<package>.mjs` prints. */
  prints: RegExp;
  prepare?(user: Stranger): unknown;
  afterwards?(user: Stranger): unknown;
}

const USES: Record<string, PackageUse> = {
  types: { prints: /^typed$/m },
  schemas: { prints: /belongs inside hookSpecificOutput/ },
  effects: { prints: /"\/app\/src\/\.env"/ },
  runtime: { prints: /"permissionDecision":"deny".*Not that file/ },
  format: { prints: /"Overview" is missing/ },
  checkpoints: { prints: /^remove notes\.txt$/m },
  testing: { prints: /^deny Not now$/m },
  // The server that it attaches to is the user's, and so is the SDK.
  bridge: { prints: /deny.*From the server/, prepare: (user) => user.sh("npm install @modelcontextprotocol/sdk") },
  install: {
    prints: /^installed guard @kit\/cli, which runs the hooks, is not installed/m,
    async afterwards(user) {
      const event = bashEvent("echo 1 > .env", { cwd: user.dir });
      expect(await user.fire(event)).toMatchObject({ decision: "ask" });
      await user.sh("npm install --global @kit/cli");
      expect(await user.fire(event)).toMatchObject({ decision: "deny", reason: "Not that file" });
    },
  },
  "mcp-codegen": {
    prints: /declare module "@kit\/types"/,
    prepare: (user) => user.write({ "../home/.claude.json": { mcpServers: { shop: fixture("quick") } } }),
  },
  transcripts: {
    prints: /^created notes\.md$/m,
    prepare: (user) =>
      user.claude({
        args: ["--allowedTools", "Write"],
        script: [{ tool: "Write", input: { file_path: user.path("notes.md"), content: "Hello" } }],
      }),
  },
  session: {
    prints: /^Hello from the model\.$/m,
    async prepare(user) {
      const model = await startScriptedModel(["Hello from the model."]);
      onTestFinished(() => model.close());
      Object.assign(user.env, claudeEnv({ home: user.home, url: model.url }), { PATH: user.env.PATH });
    },
  },
};

const sizes: Record<string, { packages: number; "MB installed": number; "kB of its own": number }> = {};
afterAll(() => console.table(sizes));

test("every package has a job to do here", () => {
  expect([...Object.keys(USES), "cli"].sort()).toEqual(packageFolders.map((folder) => basename(folder)).sort());
});

test.for(Object.entries(USES))("@kit/%s does its job alone", async ([name, job]) => {
  const user = await installAlone(name);
  user.write({ "use.mjs": readFileSync(join(import.meta.dirname, `uses/${name}.mjs`), "utf8"), "guard.ts": GUARD });
  await job.prepare?.(user);

  const { stdout, stderr } = await user.exec("node", ["use.mjs"], {
    stdin: bashEvent("echo 1 > .env", { cwd: user.dir }),
  });
  expect(stdout + stderr).toMatch(job.prints);

  const options = `--noEmit --strict --checkJs --module nodenext --types node --typeRoots '${repoDir}/node_modules/@types'`;
  // Its own declarations are checked too, which shows one that imports a package that is not there.
  const { stdout: errors } = await user.exec("/bin/sh", ["-c", `'${tsc}' ${options} use.mjs`]);
  expect(errors.split("\n").filter((line) => /^(?:use\.mjs|node_modules\/@kit\/|error)/.test(line))).toEqual([]);
  await job.afterwards?.(user);
});

test("@kit/cli does its job alone", async () => {
  const user = await installAlone("cli");
  await user.sh("npx --no kit install safe-shell");
  expect((await user.fire(bashEvent("git push --force origin main"))).decision).toMatch(/deny|ask/);
});

/** Also checks what the package brings, and notes its size. */
async function installAlone(name: string) {
  const user = new Stranger({ "package.json": { name: "app", private: true, type: "module" } });
  await user.sh(`npm install @kit/${name}`);
  const own = user.path(`node_modules/@kit/${name}`);
  expect(readdirSync(own)).toEqual(expect.arrayContaining(["LICENSE", "README.md"]));

  const { dependencies = {} } = user.json(join(own, "package.json"));
  const code = globSync("**/*.{js,cjs,ts}", { cwd: own })
    .map((file) => user.read(join(own, file)))
    .join("\n");
  const isImported = (dependency: string) => new RegExp(`(?:from |import |\\()["\`]${dependency}[/"\`]`).test(code);
  const unneeded = Object.keys(dependencies).filter((one) => !isImported(one));
  expect(unneeded).toEqual([]);

  sizes[`@kit/${name}`] = {
    packages: Object.keys(user.json("node_modules/.package-lock.json").packages).length,
    "MB installed": Math.round(bytesIn(user.path("node_modules")) / 1e5) / 10,
    "kB of its own": Math.round(bytesIn(own) / 1e3),
  };
  return user;
}

function bytesIn(folder: string) {
  return readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .reduce((sum, entry) => sum + statSync(join(entry.parentPath, entry.name)).size, 0);
}
