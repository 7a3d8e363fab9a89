import { expect, test } from "vitest";
import { Project } from "../../../test-support/project.ts";

const LOOKS = import.meta.resolve("@kit/checkpoints/looks");

/** Runs a shell line as the one call of a turn. */
async function turn(project: Project, line: string) {
  const script = `const { afterCall, beforeCall } = await import(${JSON.stringify(LOOKS)});
    const [watch, call] = [{ dir: process.cwd(), keep: true }, { session: "session-1", id: "call", turn: "turn" }];
    await beforeCall(watch, call);
    process.getBuiltinModule("node:child_process").execSync(process.argv[1]);
    await afterCall(watch, call);`;
  expect(await project.exec(process.execPath, ["--input-type=module", "-e", script, line])).toMatchObject({ code: 0 });
}

test("kit checkpoints lists a turn and shows its diff as text, without secrets", async () => {
  const project = new Project({ "src/a.txt": "one\n", ".env": "KEY=old\n" });
  expect((await project.spawnKit(["checkpoints"])).stdout).toContain("kit install checkpoints");
  await turn(project, String.raw`printf 'two\033[2J\n' | tee src/a.txt "$(printf 'b\033[2J\nc')"; echo KEY=new > .env`);
  const { stdout: list } = await project.spawnKit(["checkpoints"], { cwd: "src" });
  expect(list).toMatch(/^\w{7} .* session session- +3 files\n +edit +\.env\n +create +b\\u\{1b\}\[2J\\u\{a\}c\n/);
  const { stdout: diff } = await project.spawnKit(["checkpoints", list.slice(0, 4)]);
  expect(diff).toContain("-one\n+two\\u{1b}[2J\n");
  expect(diff).not.toContain("KEY");
  const { stdout } = await project.spawnKit(["checkpoints", list.slice(0, 7), "--json"]);
  expect(JSON.parse(stdout).files[0]).toMatchObject({ name: ".env", hidden: "secret" });
});

test("kit undo shows its plan, needs a yes, and names what it leaves", async () => {
  const project = new Project({ "src/a": "0", b: "0", c: "0" });
  await turn(project, "printf 1 | tee src/a b c");
  const texts = () => ["src/a", "b", "c"].map((file) => project.read(file)).join("");
  expect(await project.spawnKit(["undo"])).toMatchObject({
    code: 1,
    stdout: expect.stringMatching(/restore +b/),
    stderr: expect.stringContaining("--yes"),
  });
  expect(JSON.parse((await project.spawnKit(["undo", "--yes", "--dry-run", "--json"])).stdout).steps).toHaveLength(3);
  expect((await project.spawnKit(["undo", "mistyped", "--yes"])).stderr).toContain("kit checkpoints");
  expect(texts()).toBe("111");

  await project.spawnKit(["undo", "a", "--yes"], { cwd: "src" });
  expect(texts()).toBe("011");
  project.write({ c: "2" });
  const { code, stdout } = await project.spawnKit(["undo", "--yes"]);
  expect([code, texts()]).toEqual([1, "002"]);
  expect(stdout).toMatch(/leave +c +\(changed since\)/);
  await project.spawnKit([.../kit (undo \w+ --force)/.exec(stdout)![1]!.split(" "), "--yes"]);
  expect(texts()).toBe("000");
});

test("kit undo works in a folder that has been deleted", async () => {
  const project = new Project({ a: "0" });
  await turn(project, "rm a");
  const line = 'rm -rf "$PWD"; "$0" "$1" undo --yes';
  expect(await project.exec("sh", ["-c", line, process.execPath, project.kitBin])).toMatchObject({
    code: 0,
    stderr: "",
  });
  expect(project.read("a")).toBe("0");
});
