import { pathToFileURL } from "node:url";
import { expect, test } from "vitest";
import { expectGuardHolds, Stranger } from "./support/stranger.ts";

/** Valid as TypeScript and as JavaScript. Its package depends on neither library. */
const policy = (word: string) => `import { shellCommands } from "@kit/effects";
import { defineHook, deny } from "@kit/runtime";

export default defineHook({
  on: "PreToolUse",
  tools: ["Bash"],
  run(event) {
    if (shellCommands(event).some(({ args }) => args.includes("${word}.txt"))) return deny("That file is off limits");
  },
});
`;

test.for([
  { manager: "npm", add: "npm install --save-dev", entry: "index.ts" },
  { manager: "pnpm", add: "pnpm add --save-dev", entry: "dist/index.js" },
])("a policy in a $manager dependency guards a team, and follows an upgrade", async ({ manager, add, entry }) => {
  const author = new Stranger();
  const publish = async (version: string, word: string) => {
    const manifest = { name: "@acme/policy", version, type: "module", exports: `./${entry}` };
    author.write({ "package.json": manifest, [entry]: policy(word) });
    await author.sh("npm pack");
    return `acme-policy-${version}.tgz`;
  };
  // The tarball is kept in the project, so that no registry is asked for this name.
  const adopt = (who: Stranger, file: string) => who.sh(`cp '${author.path(file)}' .; ${add} ./${file}`);

  const user = new Stranger({ "package.json": { name: "app", private: true }, ".gitignore": "node_modules/\n" });
  await adopt(user, await publish("1.0.0", "forbidden"));
  await user.installKit();
  await user.sh("kit install npm:@acme/policy");
  await expectGuardHolds(user);

  const teammate = await user.cloneForTeammate();
  user.remove(".");
  await teammate.installKit();
  expect(await teammate.tryBothCommands()).toEqual({
    made: [],
    answer: expect.stringContaining(`run: ${manager} install`),
  });
  await teammate.sh(`${manager} install`);
  await expectGuardHolds(teammate);

  await adopt(teammate, await publish("2.0.0", "allowed"));
  expect((await teammate.tryBothCommands()).made).toEqual(["forbidden.txt"]);
  expect(teammate.git("status", "--porcelain", ".claude")).toBe("");
});

test("a TypeScript policy from git guards a project that has no package.json, on both clients", async () => {
  const author = new Stranger({ "hook.ts": policy("forbidden") });
  await author.sh("git add --all; git commit --quiet --message Policy");

  const user = await new Stranger().installKit();
  await user.sh("kit init --client all");
  await user.sh(`kit install '${pathToFileURL(author.dir).href}' --yes`);
  author.remove(".");
  await expectGuardHolds(user);
  await expectGuardHolds(user, "codex");
});
