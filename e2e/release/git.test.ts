import { readdirSync } from "node:fs";
import { expect, test } from "vitest";
import { tsc } from "../../test-support/packages.ts";
import { expectGuardHolds, GUARD, GUARD_FILE, release, Stranger } from "./support/stranger.ts";

test("npm installs a working kit from the git URL", async () => {
  const user = new Stranger({ "package.json": { name: "app", private: true }, [GUARD_FILE]: GUARD });
  await user.sh(`npm install --save-dev '${release.gitUrl}'`);
  const installed = readdirSync(user.path("node_modules/kit-monorepo/dist/node_modules"));
  const unwanted = ["@anthropic-ai", "@openai", "bun", "deno", "vite", "react"];
  expect(installed.filter((name) => unwanted.includes(name))).toEqual([]);
  expect(user.has("node_modules/kit-monorepo/dist/dist/inspector/index.html")).toBe(true);

  await user.sh(`export PATH="$PWD/node_modules/.bin:$PATH"; kit init; kit install ${GUARD_FILE}`);
  await expectGuardHolds(user);

  // The types are real, not `any`.
  await user.sh(`'${tsc}' -p .claude/hooks`);
  user.write({ ".claude/hooks/wrong.ts": GUARD.replace("{ command }:", "{ command, file_path }:") });
  expect((await user.exec(tsc, ["-p", ".claude/hooks"])).stdout).toContain("'file_path' does not exist");

  // A teammate who has only run `npm install` has none of the links that `kit install` makes.
  user.git("clean", "--force", "-dX", "--quiet", ".claude");
  expect(user.has(".claude/node_modules")).toBe(false);
  await expectGuardHolds(user);
});

test("a built clone serves as a global kit, and lends a library to a program", async () => {
  const user = new Stranger({ [GUARD_FILE]: GUARD });
  await user.sh(`npm install --global '${release.checkout}/packages/cli'; kit init; kit install ${GUARD_FILE}`);
  await expectGuardHolds(user);

  user.write({ "package.json": { name: "app", private: true } });
  await user.sh(`npm install '${release.checkout}/packages/session'`);
  expect(await user.sh(`node --print 'typeof require("@kit/session").Session'`)).toBe("function\n");
});
