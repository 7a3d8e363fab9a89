import { join } from "node:path";
import { expect, test } from "vitest";
import { tsc } from "../../test-support/packages.ts";
import { expectGuardHolds, GUARD, GUARD_FILE, Stranger } from "./support/stranger.ts";

test("npx in an empty folder: the guard holds on both clients after the cache is gone", async () => {
  const user = new Stranger();
  user.remove(".git");
  user.env.npm_config_cache = join(user.home, ".npm");

  await user.sh("npx --yes @kit/cli init --client all");
  user.write({ [GUARD_FILE]: GUARD });
  await user.sh(`npx --yes @kit/cli install ${GUARD_FILE}`);
  user.remove(user.env.npm_config_cache);

  // An edit, so that the compiler has to be there too.
  user.write({ [GUARD_FILE]: `${GUARD}// Edited.\n` });
  await expectGuardHolds(user);
  await expectGuardHolds(user, "codex");
  await user.sh(`'${tsc}' -p .claude/hooks`);
});

test("global install in a Python project: the guard holds, and a teammate without kit is told", async () => {
  const user = new Stranger({ "pyproject.toml": '[project]\nname = "app"\n', [GUARD_FILE]: GUARD });
  await user.sh(`npm install --global @kit/cli; kit init; kit install ${GUARD_FILE}`);
  await expectGuardHolds(user);
  expect(user.git("status", "--porcelain")).toBe("?? .claude/\n?? pyproject.toml\n");

  const teammate = await user.cloneForTeammate();
  user.remove(user.home);
  expect(await teammate.tryBothCommands()).toEqual({ made: [], answer: expect.stringContaining("kit was not found") });
  await teammate.sh("npm install --global @kit/cli");
  await expectGuardHolds(teammate);
});

test("a type-only hook compiles with @kit/types alone, and a kit from elsewhere runs it", async () => {
  const user = new Stranger({
    "package.json": { name: "app", private: true },
    ".claude/hooks/PreToolUse/guard.ts": `import type { PreToolUseHook } from "@kit/types";

const hook: PreToolUseHook = (input) => {
  if (input.tool_name === "Bash" && input.tool_input.command.includes("forbidden")) {
    return { decision: "block", reason: "That file is off limits." };
  }
};
export default hook;
`,
  });
  await user.sh("npm install --save-dev @kit/types");
  expect(Object.keys(user.json("package-lock.json").packages)).toEqual(["", "node_modules/@kit/types"]);
  await user.sh(`'${tsc}' --strict --noEmit .claude/hooks/PreToolUse/guard.ts`);

  await user.sh("npx --yes @kit/cli install .claude/hooks/PreToolUse/guard.ts");
  await expectGuardHolds(user);
});
