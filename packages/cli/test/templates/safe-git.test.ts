// Every line here is only text for the guard to judge. None is run.
import { expect, test } from "vitest";
import safeGit from "../../templates/safe-git.ts";
import { labelled, repository } from "./labelled.ts";

const project = repository({ "src/a.ts": "a" });
for (const [folder, args] of [
  [".", "branch topic"],
  [".", "config alias.ci commit"],
  [".", "config alias.co checkout"],
  [".", "config alias.st status"],
  [".", "config alias.save !git\tadd\t.&&git\tcommit"],
  [".", "worktree add -b fix ../work"],
  [".", "worktree add --detach ../detached"],
  [".", "init -b main ../empty"],
  [".", "clone . ../tracking"],
  ["../tracking", "switch -c feature --track origin/main"],
  ["../tracking", "config push.default upstream"],
  [".", "clone . ../other"],
  ["../other", "switch -c trunk"],
  ["../other", "symbolic-ref refs/remotes/origin/HEAD refs/remotes/origin/trunk"],
] as const)
  project.git(folder, args);

test.each(labelled("safe-git.txt"))("%s: %j", async (expected, line) => {
  expect(await project.judge(safeGit, line)).toBe(expected);
});

test.each([
  ["none", "git commit -m x"],
  ["deny", "git push origin HEAD:release/1.2"],
  ["deny", "git switch topic && git commit -m x"],
  ["none", "git push origin my/topic release/draft"],
])("the option replaces the default branches, %s: %j", async (expected, line) => {
  const branches = ["topic", "release/*", "!release/draft"];
  expect(await project.judge(safeGit, line, { branches })).toBe(expected);
});
