// From the last release, by each way of installing that its manual gave: first in that same way, then to the tarball.
import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { describe, expect, test } from "vitest";
import recording from "../fixtures/released.json" with { type: "json" };
import { repoDir, tsc } from "../../test-support/packages.ts";
import { expectGuardHolds, GUARD, GUARD_FILE, release, Stranger } from "./support/stranger.ts";

const { commit } = recording;
const isShallow = spawnSync("git", ["cat-file", "-e", commit], { cwd: repoDir }).status !== 0;
if (isShallow) console.warn(`Upgrades are not checked: this clone lacks ${commit}. Run: git fetch --unshallow`);

const SET_UP = `kit init --client all; kit install ${GUARD_FILE}`;
const APP = { "package.json": { name: "app", private: true }, [GUARD_FILE]: GUARD };

/** `kit install` is the last step of an upgrade. It must mend the editor's links, and cost Codex no trust. */
async function finishUpgrade(user: Stranger) {
  const entries = user.read(".codex/hooks.json");
  await user.sh(`kit install; '${tsc}' -p .claude/hooks`);
  expect(user.read(".codex/hooks.json")).toBe(entries);
}

describe.skipIf(isShallow)("an upgrade", () => {
  test("of a project that pins the git URL", async () => {
    const user = new Stranger(APP);
    user.env.PATH = `${user.dir}/node_modules/.bin:${user.env.PATH}`;
    // Each install takes minutes, so the newer pin is installed meanwhile, and then given the project's files.
    const repinned = new Stranger(APP);
    await Promise.all([
      user.sh(`npm install --save-dev 'git+${pathToFileURL(repoDir).href}#${commit}'; ${SET_UP}`),
      repinned.sh(`npm install --save-dev '${release.gitUrl}'`),
    ]);
    await repinned.sh(`cp -RP '${user.dir}/.claude' .`);
    expect(repinned.has("node_modules/kit-monorepo/dist/dist/inspector/index.html")).toBe(true);
    await expectGuardHolds(repinned);

    await user.sh(`npm uninstall kit-monorepo; npm install --save-dev '${release.tarball}'`);
    await expectGuardHolds(user);
    await finishUpgrade(user);
  });

  test("of a clone that is linked globally, and lends a library to a program", async () => {
    const user = new Stranger(APP);
    await user.sh(`git clone --quiet '${repoDir}' ../kit; cd ../kit; git checkout --quiet ${commit}
      npm run build; npm install -g ./packages/cli`);
    await user.sh(`${SET_UP}; kit init --scope user; npm install ../kit/packages/session`);

    const pull = `git fetch --quiet '${release.gitUrl.replace("git+", "")}'; git checkout --quiet FETCH_HEAD`;
    await user.sh(`${pull}; npm run build`, "../kit");
    await expectGuardHolds(user);
    expect(await user.sh(`node --print 'typeof require("@kit/session").Session'`)).toBe("function\n");

    await user.sh(`npm install -g "$(npm run pack | tail -n 1)"`, "../kit");
    await user.sh("kit install --scope user");
    await finishUpgrade(user);
    user.remove("../kit");
    expect(existsSync(`${user.home}/.claude/node_modules/@kit/cli`)).toBe(true);
    await expectGuardHolds(user);
  });
});
