import { execFile, spawnSync } from "node:child_process";
import { createRequire } from "node:module";
import { promisify } from "node:util";
import { existsSync, statSync } from "node:fs";
import { listCheckpoints, readCall, readCalls } from "@kit/checkpoints";
import { afterCall, beforeCall, dropCall, endTurn, prepare, prepareInBackground } from "@kit/checkpoints/looks";
import { expect, test, vi } from "vitest";
import { Checkout, COMMIT, described } from "./checkout.ts";

test("a call gets what it changed, and not what was dirty or what the person did", async () => {
  const project = new Checkout(`for f in a b c d e; do echo $f > $f; done; : > empty; ${COMMIT}; echo dirty > a`);
  expect(await project.call("true")).toEqual([]);
  project.sh("echo person > b");
  const line =
    "echo C > c; rm d; chmod 600 e empty; mkdir -p x/y/z; echo new > x/y/z/f; ln -s a link; mkfifo pipe; touch a";
  expect(await project.call(line)).toEqual([
    "edit c",
    "delete d",
    "mode e",
    "mode empty",
    "create link",
    "create x/y/z/f",
  ]);
  await project.call("mv c moved; echo more >> moved");
  expect(readCall(project.dir, "s", "call-3")?.files[1]).toMatchObject({ name: "moved", from: `${project.dir}/c` });
  expect(readCalls(`${project.dir}/x/y`, "s").map(({ id }) => id)).toEqual(["call-1", "call-2", "call-3"]);
});

test("a change at the same size and time is seen", async () => {
  const project = new Checkout("echo 0 > a; touch -t 202001010000 a");
  for (const digit of [1, 2, 3])
    expect(await project.call(`echo ${digit} > a; touch -t 202001010000 a`)).toEqual(["edit a"]);
});

test("observing keeps no content, and keeping starts and ends with the wish for it", async () => {
  const project = new Checkout("echo one > a");
  const objects = () => project.sh(`git --git-dir='${project.store}' cat-file --batch-all-objects --batch`);
  project.watch.keep = false;
  expect(await project.call("echo two > a")).toEqual(["edit a"]);
  expect(objects()).toBe("");
  expect(statSync(project.store).mode & 0o777).toBe(0o700);
  project.watch.keep = true;
  await project.call("echo three > a");
  expect(objects()).toContain("two");
  project.watch.keep = false;
  await project.call("true");
  await project.call("echo four > a");
  expect(objects()).not.toContain("four");
});

test("ignore rules count, except for tracked files and the patterns", async () => {
  const project = new Checkout(`printf '*.log\\n.env\\nnode_modules\\nprivate/\\n' > .gitignore
    echo local > .git/info/exclude; echo global > ~/ignore; git config --global core.excludesFile '~/ignore'
    mkdir node_modules private; touch kept.log private/a.key node_modules/b.key; git add -f kept.log`);
  const line = "for f in kept.log other.log .env local global private/a.key node_modules/b.key; do echo x > $f; done";
  expect(await project.call(line)).toEqual(["create .env", "edit kept.log", "edit private/a.key"]);
});

test("a change of the rules neither creates nor deletes", async () => {
  const project = new Checkout("printf 'old\\nboth\\nout/\\n' > .gitignore; mkdir out; touch old new both out/a");
  expect(await project.call("echo new > .gitignore; echo x >> both; touch made")).toEqual([
    "edit .gitignore",
    "create both ignored",
    "create made",
  ]);
  await prepare(project.watch);
  expect(await project.call("echo x > new; echo x > old")).toEqual(["edit old"]);
});

test("the project's git is untouched, and nothing that it or the user configures runs", async () => {
  const project = new Checkout(`echo a > a; ${COMMIT}; echo '* filter=spy text eol=crlf' > .gitattributes
    for scope in --local --global; do for key in filter.spy.clean core.fsmonitor; do git config $scope $key 'touch ~/ran'; done; done`);
  const listing = () => project.sh("find .git -type f -exec cksum {} + | sort");
  const before = listing();
  for (const name of ["GIT_DIR", "GIT_INDEX_FILE", "GIT_WORK_TREE", "GIT_OBJECT_DIRECTORY"])
    vi.stubEnv(name, `${project.dir}/.git/other`);
  expect(await project.call("echo b > a")).toEqual(["edit a"]);
  expect([listing(), existsSync(`${project.home}/ran`)]).toEqual([before, false]);
});

test("it needs no repository, but refuses a home folder", async () => {
  const project = new Checkout("", { git: false });
  expect(await project.call("mkdir node_modules; touch a node_modules/b")).toEqual(["create a"]);
  for (const dir of [project.home, "/"])
    await expect(beforeCall({ dir }, project.newCall())).rejects.toThrow("no project");
});

test("a nested repository's files are seen, and a nested worktree is a checkout of its own", async () => {
  const project = new Checkout(`touch a; ${COMMIT}; git init -q lib; touch lib/b`);
  const line =
    "git worktree add -q .claude/worktrees/x; echo x > lib/b; git -C lib add b; git init -q new; touch new/c";
  expect(await project.call(line)).toEqual(["edit lib/b", "create new/c"]);
  project.watch.dir = `${project.dir}/.claude/worktrees/x`;
  expect(await project.call("echo x > a; echo y > .claude/worktrees/x/a; touch b")).toEqual(["edit a"]);
});

test("a file that is too large or cannot be read is named", async () => {
  const project = new Checkout("echo a > locked");
  expect(await project.call("dd of=big bs=1 seek=200000000 count=0")).toEqual(["create big large"]);
  const expected = process.getuid?.() === 0 ? "mode locked" : "edit locked unreadable";
  expect(await project.call("chmod 0 locked")).toEqual([expected]);
});

test.for([
  ["git switch -q other", ["edit a by git", "delete b by git", "create c by git"]],
  ["git merge -q other; echo mine >> c", ["edit a by git", "delete b by git", "create c"]],
  [`echo mine > d; ${COMMIT}`, ["edit d"]],
  ["echo mine > d; git add d; git rm -q b", ["delete b", "edit d"]],
  [`echo mine > d; ${COMMIT}; git rebase -q other`, ["edit a by git", "delete b by git", "create c by git", "edit d"]],
  ["git config core.autocrlf true; git switch -q other", ["edit a by git", "delete b by git", "create c by git"]],
] as const)("what git checks out is marked: %s", async ([line, expected]) => {
  const project = new Checkout(`for f in a b d; do echo $f > $f; done; ${COMMIT}
    git switch -qc other; echo 2 > a; rm b; echo c > c; ${COMMIT}; git switch -q main`);
  expect(await project.call(line)).toEqual(expected);
});

test("a submodule's files are seen, and what git checks out there is marked", async () => {
  const project = new Checkout(`git init -q ../lib; (cd ../lib; echo 1 > a; ${COMMIT}; echo 2 > a; ${COMMIT})
    git -c protocol.file.allow=always submodule -q add ../lib lib; ${COMMIT}`);
  expect(await project.call("git -C lib checkout -q HEAD~; touch lib/b")).toEqual([
    "edit lib/a by git",
    "create lib/b",
  ]);
});

test("processes that run side by side each get their own file", async () => {
  const project = new Checkout();
  const script = `const looks = require(process.argv[1]), id = process.argv[2], call = { session: id, id };
    looks.beforeCall({ dir: "." }, call).then(() => (fs.writeFileSync(id, id), looks.afterCall({ dir: "." }, call)))`;
  const [library, ids] = [createRequire(import.meta.url).resolve("@kit/checkpoints/looks"), ["a", "b", "c", "d"]];
  await Promise.all(
    ids.map((id) => promisify(execFile)(process.execPath, ["-e", script, library, id], { cwd: project.dir })),
  );
  for (const id of ids) {
    const { files } = readCall(project.dir, id, id)!;
    expect(files.map(({ name }) => name)).toContain(id);
    expect(files.filter(({ name, uncertain }) => name !== id && !uncertain)).toEqual([]);
  }
});

test("a stash and its return are git's", async () => {
  const project = new Checkout(`echo a > a; ${COMMIT}; echo dirty > a; echo b > b`);
  expect(await project.call("git stash -qu")).toEqual(["edit a by git", "delete b by git"]);
  expect(await project.call("git stash pop -q")).toEqual(["edit a by git", "create b by git"]);
});

test("overlapping calls are uncertain, unless only one names the file", async () => {
  const project = new Checkout();
  const [one, two] = [project.newCall({ names: [`${project.dir}/named`] }), project.newCall({ session: "other" })];
  await beforeCall(project.watch, one);
  project.sh("touch early");
  await beforeCall(project.watch, two);
  project.sh("touch both named");
  expect(described(await afterCall(project.watch, one))).toEqual([
    "create both uncertain",
    "create early",
    "create named",
  ]);
  expect(described(await afterCall(project.watch, two))).toContain("create both uncertain");
});

test("a call that never ends is not blamed, and a denied one leaves no trace", async () => {
  const project = new Checkout();
  const [lost, denied] = [project.newCall(), project.newCall()];
  for (const call of [lost, denied]) await beforeCall(project.watch, call);
  await dropCall(project.watch, denied);
  project.sh("touch unknown");
  await endTurn(project.watch, "s");
  project.sh("touch later");
  project.turn++;
  expect(await project.call("touch a")).toEqual(["create a"]);
  expect(readCalls(project.dir, "s")).toMatchObject([{ id: lost.id, unfinished: true, files: [] }, {}]);
  expect(listCheckpoints(project.dir).map(described)).toEqual([["create a"], ["create unknown uncertain"]]);
});

test("several kits share one result", async () => {
  const project = new Checkout("echo a > a");
  const [call, watches] = [project.newCall(), [{ dir: project.dir }, project.watch]];
  for (const watch of watches) await beforeCall(watch, call);
  project.sh("rm a");
  const first = await afterCall(watches[0]!, call);
  project.sh("touch later");
  expect(first).toMatchObject({ kept: true, files: [{ name: "a" }] });
  expect(await afterCall(watches[1]!, call)).toEqual(first);
});

test.for([
  "rm -r ./*",
  "echo x > index",
  "echo x > state.json",
  "rm -r objects",
  "rm HEAD",
  "echo [ > config",
  "touch lock",
])("a damaged store costs only history: %s", async (damage) => {
  const project = new Checkout("echo a > a; echo b > b");
  await project.call("true");
  project.sh(damage, project.store);
  expect(await project.call("rm a")).toEqual(["delete a"]);
});

test("a killed process's lock is taken over", async () => {
  const project = new Checkout();
  await project.call("true");
  project.sh(`mkdir lock; touch lock/${spawnSync("true").pid}-x`, project.store);
  expect(await project.call("touch a")).toEqual(["create a"]);
});

test("the first look can be taken in the background", async () => {
  const project = new Checkout("echo a > a");
  prepareInBackground(project.watch);
  await vi.waitFor(() => statSync(`${project.store}/index`), { timeout: 60_000 });
  expect(await project.call("rm a")).toEqual(["delete a"]);
  // Its second part, the pruning, has to end before the folder goes.
  await prepare(project.watch);
});

test("old turns go, with the content that only they needed", async () => {
  const project = new Checkout("echo ancient > a");
  await project.call("echo recent > a");
  project.sh(`sed -i.old 's/"ended":[0-9]*/"ended":1/' calls/*.jsonl`, project.store);
  project.turn++;
  await project.call("echo present > a");
  await prepare(project.watch);
  expect(listCheckpoints(project.dir)).toMatchObject([{ turn: "turn-2" }]);
  const objects = project.sh("git --git-dir=. cat-file --batch-all-objects --batch", project.store);
  expect(objects.match(/ancient|recent|present/g)?.sort()).toEqual(["present", "recent"]);
});
