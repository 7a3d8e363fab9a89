import { join } from "node:path";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { getAgentEdits, getSessionEdits } from "../src/index.ts";
import { bash, call, create, overwrite, scratch, use, user } from "./build-lines.ts";

/** The net effect, as `git status --short` might put it. */
async function effect(path: string) {
  const { newFiles, editedFiles, deletedFiles, unresolved } = await getSessionEdits(path);
  return [
    ...newFiles.map((file) => `A ${file}`),
    ...editedFiles.map((file) => `M ${file}`),
    ...deletedFiles.map((file) => `D ${file}`),
    ...unresolved.map(({ kind, reason, path: file }) => `${kind} ${reason} ${file}`),
  ].map((line) => line.replace("/p/", ""));
}

const fails = (command: string, output = "") => call("Bash", { command }, `Exit code 1\n${output}`, true);

test.each<[string, object[][], string[]]>([
  ["a line that fails after its change", [fails("rm a.ts && false")], ["D a.ts"]],
  ["a new file whose tests fail", [fails("cd d && cat > a.ts <<E\nx\nE\nnpm test", "1 failed")], ["A d/a.ts"]],
  ["the output file of a program that fails", [fails("npm test > out.log 2>&1")], ["A out.log"]],
  ["a line that may fail before its change", [fails("npm test && rm a.ts")], ["delete failed a.ts"]],
  [
    "a complaint far down the output",
    [fails("cat b.ts && rm a.ts && npm test", `${"b\n".repeat(500)}rm: cannot remove 'a.ts'`)],
    ["delete failed a.ts"],
  ],
  ["a complaint that was silenced", [fails("rm a.ts 2>/dev/null && npm test")], ["delete failed a.ts"]],
  ["a removal that fails part way", [fails("rm a.ts b.ts", "rm: b.ts")], ["delete failed a.ts", "delete failed b.ts"]],
  ["a line that was refused", [call("Bash", { command: "rm a.ts; ls" }, "<tool_use_error>Blocked", true)], []],
  [
    "branches",
    [bash("rm a.ts || rm b.ts; if test -f x; then rm c.ts; fi; for f in d.ts; do rm $f; done")],
    ["D a.ts", "D d.ts", "delete conditional b.ts", "delete conditional c.ts"],
  ],
  [
    "a patch that fails part way",
    [call("apply_patch", { command: "*** Delete File: a.ts\n*** Delete File: b.ts" }, "Failed to delete", true)],
    ["delete failed a.ts", "delete failed b.ts"],
  ],
  [
    "a line past the parser's limits",
    [create("a.ts"), bash(`${"( ".repeat(70)}rm b.ts${" )".repeat(70)}`)],
    ["A a.ts", "edit unknown /p"],
  ],
  [
    "a glob of folders",
    [create("a/x/1.ts"), create("a/y/2.ts"), create("a/z.ts"), bash("rm -r */[xy]"), create("a/x/3.ts")],
    ["A a/x/3.ts", "A a/z.ts", "delete glob */[xy]"],
  ],
  ["an overwrite is an edit", [overwrite("a.ts")], ["M a.ts"]],
  ["made, then edited", [create("a.ts"), overwrite("a.ts")], ["A a.ts"]],
  ["made, then removed", [create("a.ts"), bash("rm a.ts")], []],
  ["removed, then made", [bash("rm a.ts"), create("a.ts")], ["M a.ts"]],
  ["failed, or never answered", [bash("rm a.ts", true), [use("x", "Write", { file_path: "/p/b.ts" })]], []],
  [
    "MultiEdit and NotebookEdit",
    [
      call("MultiEdit", { file_path: "/p/a.ts", edits: [{ old_string: "a" }] }),
      call("NotebookEdit", { notebook_path: "/p/b.ipynb" }),
    ],
    ["M a.ts", "M b.ipynb"],
  ],
  [
    "quotes, redirects and pipes",
    [bash(`rm "a;b.ts" 2>/dev/null | tail -1\ngit rm c.ts; echo "rm d.ts"`)],
    ["D a;b.ts", "D c.ts"],
  ],
  ["a cd to a folder that is gone today", [bash("cd gone; rm a.ts")], ["D gone/a.ts"]],
  [
    "changes in place",
    [bash("sed -i 's/a/b/' a.ts; echo x >> b.log; git restore c.ts")],
    ["M a.ts", "M b.log", "M c.ts"],
  ],
  [
    "a redirect onto a file that was read",
    [call("Read", { file_path: "/p/a.ts" }), bash("echo > a.ts; echo > b.ts")],
    ["A b.ts", "M a.ts"],
  ],
  ["a copy that is then changed", [bash("cp a.ts b.ts && sed -i s/a/b/ b.ts")], ["A b.ts"]],
  ["a move into a known folder", [create("lib/b.ts"), bash("mv a.ts lib")], ["A lib/a.ts", "A lib/b.ts", "D a.ts"]],
  ["a move to what may be a folder", [bash("mv a.ts lib")], ["D a.ts", "create unknown lib"]],
  ["a folder's move", [create("old/a.ts"), bash("mv old new")], ["A new/a.ts", "move folder new"]],
  ["a move of what may be a folder", [bash("mv old new")], ["move folder new"]],
  ["a folder's copy", [bash("cp -r old new")], ["create folder new"]],
  [
    "a folder's removal",
    [create("d/a.ts"), overwrite("d/b.ts"), create("dd/c.ts"), bash("rm -rf d")],
    ["A dd/c.ts", "D d/b.ts", "delete folder d"],
  ],
  ["a glob", [create("a.log"), create("a.ts"), bash("rm *.log")], ["A a.ts", "delete glob *.log"]],
  ["a find", [create("a.ts"), bash("find . -empty -delete")], ["A a.ts", "delete glob **/*"]],
  ["a variable", [bash('rm "$FILE"')], ["delete unknown $FILE"]],
])("%s", async (_, steps, expected) => {
  expect(await effect(scratch().write("s.jsonl", steps.flat()))).toEqual(expected);
});

test("today's disk plays no part", async () => {
  const { dir, write } = scratch();
  write("made.txt", "");
  write("removed.txt/now-a-folder", "");
  const path = write("s.jsonl", call("Bash", { command: "touch made.txt; rm removed.txt" }, "", false, { cwd: dir }));
  expect(await effect(path)).toEqual([`A ${dir}/made.txt`, `D ${dir}/removed.txt`]);
});

test("the lists are the difference between a modelled disk before and after", async () => {
  const { write } = scratch();
  const names = ["a.ts", "b.ts", "d/c.ts", "d/e f.ts"];
  const name = fc.constantFrom(...names);
  const step = fc.record({
    op: fc.constantFrom("write", "edit", "rm", "mv", "sed"),
    file: name,
    to: name,
    denied: fc.boolean(),
  });
  const property = fc.asyncProperty(
    fc.subarray(names),
    fc.array(step, { maxLength: 25, size: "max" }),
    async (before, steps) => {
      const disk = new Set(before);
      const touched = new Set<string>();
      const lines = steps.flatMap(({ op, file, to, denied }) => {
        const existed = disk.has(file);
        // Moving onto a file that the transcript never showed cannot be told from making one.
        const failed =
          denied ||
          (op !== "write" && !existed) ||
          (op === "mv" && (to === file || (disk.has(to) && !touched.has(to))));
        if (!failed) {
          touched.add(file).add(op === "mv" ? to : file);
          disk.delete(file);
          if (op !== "rm") disk.add(op === "mv" ? to : file);
        }
        if (op === "write")
          return call("Write", { file_path: `/p/${file}` }, existed ? "Updated" : "File created", failed);
        if (op === "edit") return call("Edit", { file_path: `/p/${file}`, old_string: "a" }, "", failed);
        return bash({ rm: `rm '${file}'`, mv: `mv '${file}' '${to}'`, sed: `sed -i s/a/b/ '${file}'` }[op], failed);
      });
      const list = (mark: string, was: boolean, is: boolean) =>
        names
          .filter((file) => touched.has(file) && before.includes(file) === was && disk.has(file) === is)
          .map((file) => `${mark} ${file}`);
      expect(await effect(write("s.jsonl", lines))).toEqual([
        ...list("A", false, true),
        ...list("M", true, true),
        ...list("D", true, false),
      ]);
    },
  );
  await fc.assert(property, { seed: 1, numRuns: 300 });
});

test("a session's effect follows the order of its agents' calls", async () => {
  const { write } = scratch();
  const at = (second: number) => ({ timestamp: `2026-01-01T00:00:0${second}Z` });
  write("s/subagents/agent-a.jsonl", call("Write", { file_path: "/p/a.ts" }, "File created", false, at(1)));
  const path = write("s.jsonl", call("Bash", { command: "rm a.ts" }, "", false, at(2)));
  expect(await getSessionEdits(path)).toMatchObject({
    newFiles: [],
    deletedFiles: [],
    main: { deletedFiles: ["/p/a.ts"] },
    subagents: { a: { newFiles: ["/p/a.ts"] } },
  });
});

test.each([
  ["the project", "writer", "app/.claude", "skills: pdf, style"],
  ["the user's folder", "writer", ".claude", "skills:\r\n  - pdf\r\n  - style"],
  ["a plugin", "docs:writer", "plugin", "skills: [pdf, style]"],
])("a subagent's definition and skills are found in %s", async (_, agentType, root, skills) => {
  const { dir, write } = scratch();
  write(
    ".claude/plugins/installed_plugins.json",
    JSON.stringify({ plugins: { "docs@market": [{ installPath: join(dir, "plugin") }] } }),
  );
  write(`${root}/agents/a/writer.md`, "---\nname: another\n---\n");
  const agentFile = write(
    `${root}/agents/any.md`,
    `---\nname: writer\ndescription: Use when: always\n${skills}\n---\n`,
  );
  const style = write(".claude/skills/style/SKILL.md", "");
  write("s/subagents/agent-a.meta.json", JSON.stringify({ agentType }));
  expect(
    await getAgentEdits(write("s/subagents/agent-a.jsonl", [user("Go")]), { cwd: join(dir, "app") }),
  ).toMatchObject({
    agentFile,
    agentPreloadedSkillsFiles: [join(dir, root, "skills/pdf/SKILL.md"), style],
  });
});

test("a subagent that wrote no transcript changed nothing, and a main transcript is refused", async () => {
  const { dir, write } = scratch();
  expect(await getAgentEdits(join(dir, "s/subagents/agent-a.jsonl"), { cwd: dir })).toMatchObject({
    sessionId: "s",
    subagentType: "unknown",
    agentNewFiles: [],
    problems: [{ line: 0 }],
  });
  await expect(getAgentEdits(write("s.jsonl", [user("Go")]))).rejects.toThrow("use getSessionEdits");
});
