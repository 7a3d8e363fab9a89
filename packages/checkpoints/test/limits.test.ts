// The limits are too high to reach in a quick test, so this runs the source with lower ones.
import { readFileSync } from "node:fs";
import { expect, onTestFinished, test } from "vitest";
import { applyUndo, diffCheckpoint, listCheckpoints } from "../src/index.ts";
import { LIMITS } from "../src/limits.ts";
import { afterCall, beforeCall, prepare } from "../src/looks.ts";
import { Checkout, described } from "./checkout.ts";

function lower(limits: Partial<typeof LIMITS>) {
  const usual = { ...LIMITS };
  Object.assign(LIMITS, limits);
  onTestFinished(() => void Object.assign(LIMITS, usual));
}

async function turn(project: Checkout, line: string) {
  project.turn++;
  const call = project.newCall();
  await beforeCall(project.watch, call);
  project.sh(line);
  return described(await afterCall(project.watch, call));
}

test("the manual states them", () => {
  const manual = readFileSync(new URL("../../../docs/reference/checkpoints.md", import.meta.url), "utf8");
  const { files, fileBytes, lookBytes, days, historyBytes, diffBytes } = LIMITS;
  expect(manual).toContain(`${files.toLocaleString("en")} files`);
  expect(manual).toContain(`${fileBytes / 2 ** 20} MB a file, ${lookBytes / 2 ** 30} GB read in a look`);
  expect(manual).toContain(`${days} days, ${historyBytes / 2 ** 30} GB of history`);
  expect(manual).toContain(`${diffBytes / 2 ** 20} MB a file in a diff`);
});

test("with too many files there is no look, until a session starts with fewer", async () => {
  lower({ files: 5 });
  const project = new Checkout("touch 1 2 3 4 5 6");
  await expect(turn(project, "true")).rejects.toThrow("has over 5 files");
  project.sh("rm 1 2 3");
  await prepare(project.watch);
  expect(await turn(project, "rm 4")).toEqual(["delete 4"]);
});

test("what a look has no room for is named, and an undo leaves it", async () => {
  lower({ lookBytes: 10_000 });
  const project = new Checkout();
  expect(await turn(project, "seq 2000 | tee a > b")).toEqual(["create a", "create b large"]);
  expect((await applyUndo(project)).left).toMatchObject([{ name: "b" }]);
});

test("a file too large for a diff is named, and still undone", async () => {
  lower({ diffBytes: 100 });
  const project = new Checkout("seq 100 > a");
  const before = project.tree();
  await turn(project, "echo > a");
  expect(diffCheckpoint(project.dir, listCheckpoints(project.dir)[0]!.id)).toMatchObject([{ hidden: "large" }]);
  await applyUndo(project);
  expect(project.tree()).toEqual(before);
});

test("the oldest turns go when history is too large, and the newest can be undone", async () => {
  lower({ historyBytes: 5000 });
  const project = new Checkout();
  for (const first of [1, 2, 3]) await turn(project, `seq ${first} 2000 > a`);
  await prepare(project.watch);
  expect(listCheckpoints(project.dir)).toMatchObject([{ turn: "turn-4" }]);
  await applyUndo(project);
  expect(project.sh("head -1 a")).toBe("2\n");
});
