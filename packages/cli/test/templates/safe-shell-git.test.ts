// Every line here is only text for the guard to judge. None is run.
import { throws } from "node:assert/strict";
import { expect, test } from "vitest";
import safeShell from "../../templates/safe-shell.ts";
import { labelled, repository } from "./labelled.ts";

const project = repository({ "src/a.ts": "a", "lock.json": "1" });
project.git(".", "branch topic");
for (const clone of ["app", "libs/deep/edited", "clean", "ahead", "stashed", "added", "build/fetched", "filtered"])
  project.git(".", `clone . ${clone}`);
for (const clone of ["app", "libs/deep/edited", "ahead", "stashed", "build/fetched"])
  project.write({ [`${clone}/src/a.ts`]: "changed" });
project.write({ "added/new.ts": "" });
project.git("ahead", "commit -am More");
project.git("stashed", "stash");
project.git("filtered", "config filter.own.clean ./program");

test.each(labelled("safe-shell-git.txt"))("%s: %j", async (expected, line) => {
  expect(await project.judge(safeShell, line)).toBe(expected);
});

const merging = repository({ "lock.json": "1", "src/a.ts": "a", "notes.md": "" });
merging.git(".", "branch topic");
for (const branch of ["topic", "main"]) {
  merging.git(".", `checkout ${branch}`);
  merging.write({ "lock.json": branch, "src/a.ts": branch });
  merging.git(".", "commit -am Change");
}
throws(() => merging.git(".", "merge topic"));
merging.write({ "notes.md": "not committed" });

test.each([
  ["none", "git checkout --theirs lock.json"],
  ["none", "git checkout --ours -- lock.json src && git add -u"],
  ["none", "cd src && git checkout -3 a.ts"],
  ["none", "git -C src restore --theirs ."],
  ["none", "git diff --name-only --diff-filter=U | xargs git checkout --theirs"],
  ["none", 'for f in $(git diff --name-only --diff-filter=U); do git checkout --ours "$f"; done'],
  ["deny", "git checkout --theirs notes.md"],
  ["deny", "git checkout --theirs ."],
  ["deny", 'git checkout --theirs "$FILE"'],
  ["deny", "git checkout -f --theirs lock.json"],
  ["deny", "git checkout -- lock.json"],
  ["deny", "git reset --hard"],
])("during a conflict, %s: %j", async (expected, line) => {
  expect(await merging.judge(safeShell, line)).toBe(expected);
});
