import { spawnSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { applyUndo, diffCheckpoint, listCheckpoints, planUndo, type UndoOptions } from "@kit/checkpoints";
import { afterCall, beforeCall } from "@kit/checkpoints/looks";
import { expect, test } from "vitest";
import { Checkout, COMMIT, described } from "./checkout.ts";

async function undo({ dir }: Checkout, options: Partial<UndoOptions> = {}) {
  const result = await applyUndo({ dir, ...options });
  return { ...result, left: result.left.map(({ name, reason }) => `${name} ${reason}`) };
}

test("it restores bytes, modes, links and folders, and can itself be undone", async () => {
  const project =
    new Checkout(`echo .env > .gitignore; echo '* text eol=crlf' > .gitattributes; printf 'a\\r\\nb\\n\\0' > a
    echo KEY=1 > .env; ln -s a link; mkdir -m 700 private empty; echo x > private/x; echo f > swap; mkdir there`);
  await project.call("true");
  project.sh("chmod 600 .env");
  const before = project.tree();
  await project.call(
    "rm -r a .env link private swap; rmdir empty; mkdir -p swap/in new/bare; touch swap/in/f private there/f",
  );
  const after = project.tree();
  const { id, left } = await undo(project);
  expect([project.tree(), left]).toEqual([before, []]);
  expect(listCheckpoints(project.dir)).toMatchObject([{ id }, { undone: true }]);
  await undo(project, { checkpoint: id });
  expect(project.tree()).toEqual(after);
  await undo(project);
  expect(project.tree()).toEqual(before);
});

test.for([16_000, 200_000])("a file of %i bytes comes back whole", async (size) => {
  const project = new Checkout();
  writeFileSync(`${project.dir}/a`, Buffer.alloc(size, 0xff));
  const before = project.tree();
  await project.call("rm a");
  await undo(project);
  expect(project.tree()).toEqual(before);
});

test("each undo goes one turn further back, and paths narrow it", async () => {
  const project = new Checkout("mkdir src; echo 0 > src/a; echo 0 > b");
  for (project.turn of [1, 2]) await project.call(`echo ${project.turn} | tee src/a b`);
  const texts = () => project.sh("cat src/a b").replaceAll("\n", "");
  await undo(project, { dir: `${project.dir}/src`, paths: ["."] });
  expect(texts()).toBe("12");
  await undo(project);
  expect(texts()).toBe("11");
  await undo(project);
  expect(texts()).toBe("00");
  await expect(undo(project)).rejects.toThrow("No turn");
});

test("the person's work stays, and even what is forced can be had again", async () => {
  const project = new Checkout("for f in a between since other; do echo 0 > $f; done");
  await project.call("echo 1 | tee a between since; mkdir made; touch made/f");
  project.sh("echo mine | tee -a between other made/mine");
  await project.call("echo 2 >> between");
  project.sh("echo mine >> since");
  expect((await undo(project)).left).toEqual(["between changed", "since changed"]);
  expect(project.sh("cat a other; ls made")).toBe("0\n0\nmine\nmine\n");
  const partly = project.tree();
  const { id } = await undo(project, { force: true });
  expect(project.sh("cat between since")).toBe("0\n0\n");
  await undo(project, { checkpoint: id });
  expect(project.tree()).toEqual(partly);
});

test("a moved HEAD needs force, and work that git threw away comes back", async () => {
  const project = new Checkout(`echo 0 > a; ${COMMIT}; echo dirty > a`);
  await project.call("git reset -q --hard");
  project.sh("git commit -q --allow-empty -m later");
  await expect(undo(project)).rejects.toThrow("HEAD has moved");
  await undo(project, { force: true });
  expect(project.sh("cat a")).toBe("dirty\n");
});

test("a nested repository's HEAD counts for its own files", async () => {
  const project = new Checkout(`git init -q lib; cd lib; echo 0 | tee a ../b; ${COMMIT}`);
  await project.call("echo 1 | tee lib/a b");
  project.sh(`cd lib; ${COMMIT}`);
  await expect(undo(project)).rejects.toThrow("HEAD has moved");
  await undo(project, { paths: ["b"] });
  expect(project.sh("cat lib/a b")).toBe("1\n0\n");
});

test("a folder's mode comes back, unless the person changed it", async () => {
  const project = new Checkout("mkdir -p gone/in named script mine; touch gone/in/f named/f script/f mine/f");
  await project.call("true");
  project.sh("chmod 700 gone gone/in mine; sleep 0.05");
  const before = project.tree();
  const names = ["gone", "named"].map((name) => `${project.dir}/${name}`);
  await project.call("rm -r gone; chmod 711 named; touch named/g mine/g; chmod -R 711 script", { names });
  await undo(project);
  expect(project.tree()).toEqual(before);
});

test("an editing tool is blamed only for the files that it names", async () => {
  const project = new Checkout("echo 0 | tee a mine; ln -s a link");
  const names = ["link", "new/b"].map((name) => `${project.dir}/${name}`);
  await project.call("mkdir new; echo 1 | tee link new/b mine", { names, namesAll: true });
  await undo(project);
  expect(project.sh("cat a mine; ls")).toBe("0\n1\na\nlink\nmine\n");
});

test.for([
  ["refused", [["create made"]]],
  ["interrupted", [["create made"], ["create meanwhile uncertain"]]],
] as const)("a call that was %s ends when the client notes its result", async ([how, expected]) => {
  const project = new Checkout();
  const result = { file: `${project.base}/transcript`, ended: "result", refused: "refused" };
  await beforeCall(project.watch, project.newCall({ session: "earlier", result }));
  project.sh("touch meanwhile; sleep 0.1");
  writeFileSync(result.file, `${JSON.stringify({ result: how, timestamp: new Date() })}\n{"result":"quoted"}\n`);
  project.sh("sleep 0.1; touch mine");
  expect(await project.call("touch made")).toEqual(["create made"]);
  expect(listCheckpoints(project.dir).map(described)).toEqual(expected);
  expect((await undo(project)).left).toEqual([]);
});

test("the person's work from a stash that a call popped and edited stays", async () => {
  const project = new Checkout(`echo 0 | tee a b; ${COMMIT}; echo mine | tee a new; git stash -qu`);
  await project.call("git stash pop -q; echo 1 | tee -a a b new");
  expect((await undo(project)).left).toEqual(["a stash", "new stash"]);
  expect(project.sh("cat a b")).toBe("mine\n1\n0\n");
});

test("what git checked out stays, under the turn's own edits", async () => {
  const project = new Checkout(
    `echo 0 | tee a b; ${COMMIT}; git switch -qc other; echo 1 | tee a b; ${COMMIT}; git switch -q main`,
  );
  await project.call("git merge -q other");
  await project.call("echo 2 > a");
  await undo(project, { force: true });
  expect(project.sh("cat a b")).toBe("1\n1\n");
});

test("it removes nothing that may be the only copy", async () => {
  const project = new Checkout(
    "printf 'notes\\nout\\n' > .gitignore; echo n > notes; echo o > out; dd of=big bs=1 seek=200000000 count=0; sleep 0.1",
  );
  await project.call("mv out seen; mv big big2; echo out > .gitignore; echo more > n2; mv n2 notes");
  expect((await undo(project)).left).toEqual(["big large", "big2 large", "notes ignored", "seen older"]);
  await undo(project, { force: true, paths: ["notes", "big2"], checkpoint: listCheckpoints(project.dir)[1]!.id });
  expect(project.sh("ls")).toBe("big2\nnotes\nseen\n");
});

test("it never writes through a link", async () => {
  const project = new Checkout("mkdir d ../outside; echo 0 | tee d/a b; echo out | tee ../outside/a ../outside/b");
  await project.call("echo 1 | tee d/a b");
  project.sh("rm -r d b; ln -s ../outside d; ln -s ../outside/b b");
  expect((await undo(project, { force: true })).left).toEqual(["d/a blocked"]);
  expect(project.sh("cat b ../outside/*")).toBe("0\nout\nout\n");
});

test("it works after the whole project is deleted", async () => {
  const project = new Checkout(`mkdir src; for i in $(seq 150); do echo $i > src/$i; done; ${COMMIT}; echo K=1 > .env`);
  const before = project.tree();
  // The project's hooks go with it, so there is no look afterwards.
  await beforeCall(project.watch, project.newCall());
  project.sh('rm -rf "$PWD"');
  await undo(project);
  expect(project.tree()).toEqual(before);
});

test("what may be another's is left until it is forced", async () => {
  const project = new Checkout();
  const other = project.newCall({ session: "other" });
  await beforeCall(project.watch, other);
  await project.call("touch shared");
  await afterCall(project.watch, other);
  project.turn++;
  await beforeCall(project.watch, project.newCall());
  project.sh("touch unknown");
  const { left, passedOver } = await undo(project);
  expect(left).toEqual(["shared overlap"]);
  await undo(project, { checkpoint: passedOver[0], force: true });
  expect(project.sh("ls")).toBe("shared\n");
});

test("nothing is done if the plan no longer holds, or no content was kept", async () => {
  const project = new Checkout();
  project.watch.keep = false;
  await project.call("touch a");
  await expect(undo(project)).rejects.toThrow("kit install checkpoints");
  Object.assign(project.watch, { keep: true });
  project.turn++;
  await project.call("touch b c");
  const agreed = await planUndo(project);
  project.sh("echo mine > b");
  await expect(applyUndo({ dir: project.dir, agreed })).rejects.toThrow("since the plan");
});

test.for([1, 3, 6])("an undo that is killed after %i steps can be finished, and then undone", async (steps) => {
  const project = new Checkout("mkdir d; for f in a b swap d/c; do echo $f > $f; done");
  const before = project.tree();
  await project.call("rm -r d swap; mkdir swap; echo new | tee a b d swap/e");
  const after = project.tree();
  const script = `require(process.argv[1]).applyUndo({ dir: ".", onProgress: ({ done }) => done === ${steps} && process.kill(process.pid, "SIGKILL") })`;
  const library = createRequire(import.meta.url).resolve("@kit/checkpoints");
  expect(spawnSync(process.execPath, ["-e", script, library], { cwd: project.dir }).signal).toBe("SIGKILL");
  expect([before, after]).not.toContainEqual(project.tree());
  const { resumes, id } = await undo(project);
  expect([resumes, project.tree()]).toEqual([true, before]);
  await undo(project, { checkpoint: id });
  expect(project.tree()).toEqual(after);
});

test("a diff shows no secret in a hunk's heading, nor one from outside the checkout", async () => {
  const project = new Checkout("echo PASSWORD=correcthorse > .env; (cat .env; seq 9) > copy");
  await project.call("echo 10 >> copy; echo 'url = postgres://me:hunter@db/app' > pasted");
  expect(diffCheckpoint(project.dir, listCheckpoints(project.dir)[0]!.id)).toMatchObject([
    { patch: "@@ -8,3 +8,4 @@\n 7\n 8\n 9\n+10\n" },
    { hidden: "secret" },
  ]);
});

test("a diff shows changes, but no secret under any name", async () => {
  const project = new Checkout(`echo TOKEN=first-0123456789 > .env; echo PIN=1 > a.key; echo PIN=2 > b.key; echo one > a
    echo '//host/:_authToken=hush' > .npmrc; sleep 0.1`);
  await project.call(`echo two > a; chmod 755 a; printf '\\0' > bin; cp b.key copy; mv a.key moved; echo x >> moved; rm .npmrc
    (cat .env; echo x) > edited; echo 'use("first-0123456789")' > code; echo TOKEN=second > .env`);
  const diffs = diffCheckpoint(project.dir, listCheckpoints(project.dir)[0]!.id);
  expect(diffs.filter(({ hidden }) => hidden !== "secret")).toMatchObject([
    { name: "a", patch: "@@ -1 +1 @@\n-one\n+two\n", modes: [expect.stringMatching(/^06/), "0755"] },
    { name: "bin", hidden: "binary" },
  ]);
  expect(diffs).toHaveLength(9);
  expect(JSON.stringify(diffs)).not.toMatch(/TOKEN|PIN|first|hush/);
});
