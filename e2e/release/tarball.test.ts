import { copyFileSync } from "node:fs";
import { basename, join } from "node:path";
import { expect, test } from "vitest";
import { tsc } from "../../test-support/packages.ts";
import { expectGuardHolds, GUARD, GUARD_FILE, release, Stranger } from "./support/stranger.ts";

const TARBALL = `./${basename(release.tarball)}`;
const IGNORED = "node_modules/\n.yarn/\n.pnp.*\n";

/** No registry answers this person, so a package manager that needs one fails. */
function offline(user = new Stranger({ [GUARD_FILE]: GUARD })) {
  user.write({ [join(user.home, ".npmrc")]: "offline=true\naudit=false\nfund=false\nupdate-notifier=false\n" });
  Object.assign(user.env, {
    YARN_ENABLE_NETWORK: "false",
    YARN_ENABLE_TELEMETRY: "false",
    // For root, Yarn 1 would keep these outside the home folder.
    YARN_GLOBAL_FOLDER: join(user.home, "yarn/global"),
    YARN_CACHE_FOLDER: join(user.home, "yarn/cache"),
    PNPM_HOME: join(user.home, "global"),
    BUN_INSTALL: join(user.home, "global"),
  });
  return user;
}

test.for([
  { manager: "npm", add: "npm install --save-dev", kit: "npx --no kit", restore: "npm ci" },
  { manager: "pnpm", add: "pnpm add --save-dev", kit: "pnpm exec kit", restore: "pnpm install" },
  { manager: "Yarn 1", add: "yarn --offline add --dev", kit: "yarn kit", restore: "yarn --offline" },
  { manager: "Yarn with Plug'n'Play", add: "berry add --dev", kit: "berry kit", restore: "berry install" },
  { manager: "Bun", add: "bun add --dev", kit: "bun run kit", restore: "bun install --frozen-lockfile" },
])("$manager project: the guard holds, also in a teammate's clone", async ({ add, kit, restore }) => {
  const user = offline();
  user.write({ "package.json": { name: "app", private: true }, ".gitignore": IGNORED });
  copyFileSync(release.tarball, user.path(TARBALL));
  await user.sh(`${add} ${TARBALL}; ${kit} init; ${kit} install ${GUARD_FILE}; '${tsc}' -p .claude/hooks`);

  const teammate = offline(await user.cloneForTeammate());
  user.remove(".");
  await teammate.sh(restore);
  await expectGuardHolds(teammate);
  expect(teammate.git("status", "--porcelain")).toBe("");
});

test.for([
  { manager: "npm", add: "npm install --global" },
  { manager: "pnpm", add: "pnpm add --global" },
  { manager: "Yarn 1", add: 'yarn --offline global add --prefix "$HOME/global"' },
  { manager: "Bun", add: "bun add --global" },
])("$manager, globally: the guard holds, also in a clone that kit has not set up", async ({ add }) => {
  const user = offline();
  await user.sh(`${add} '${release.tarball}'; kit init; kit install ${GUARD_FILE}`);
  user.remove(".claude/node_modules");
  await expectGuardHolds(user);
});

test("beside the hooks, the libraries have real types and a test can import them", async () => {
  const libraries = [
    "bridge",
    "checkpoints",
    "effects",
    "format",
    "install",
    "mcp-codegen",
    "schemas",
    "testing",
    "transcripts",
  ];
  const user = await new Stranger({
    [GUARD_FILE]: GUARD,
    ".claude/hooks/all.ts": libraries.map((name, index) => `export * as _${index} from "@kit/${name}";\n`).join(""),
    ".claude/hooks/guard.test.mjs": `import { bashEvent, testHook } from "@kit/testing";
import { defineHook, deny } from "@kit/runtime";
console.log((await testHook(defineHook({ on: "PreToolUse", run: () => deny("No") }), bashEvent("ls"))).outcome);`,
  }).installKit();
  await user.sh("kit init");
  expect(await user.sh("node .claude/hooks/guard.test.mjs")).toBe("deny\n");

  // A declaration that lost an import would quietly become `any`, unless it is checked too.
  await user.sh(`'${tsc}' -p .claude/hooks --skipLibCheck false`);
  user.write({ ".claude/hooks/wrong.ts": GUARD.replace("{ command }:", "{ command, file_path }:") });
  expect((await user.exec(tsc, ["-p", ".claude/hooks"])).stdout).toContain("'file_path' does not exist");
});
