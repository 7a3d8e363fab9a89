import { symlinkSync } from "node:fs";
import { postToolUse, preToolUse } from "@kit/testing";
import { describe, expect, test } from "vitest";
import { Project } from "../../../test-support/project.ts";

const guide = `import type { PreToolUseMdFormatHook } from "@kit/format";
const format: PreToolUseMdFormatHook = {
  files: ["CLAUDE.md"],
  headings: [
    { matcher: "Project", required: true },
    { matcher: "Overview", required: true },
    { matcher: "Features", required: true, subheadings: [{ matcher: "*", required: false }] },
  ],
};
export default format;
`;
const GOOD = "# Project\n\n## Overview\n\n## Features\n";
const BAD = "# Project\n\n## Features\n";

describe("through the real client", () => {
  test("a bad CLAUDE.md is refused, then accepted once fixed, and an Edit cannot break it", async () => {
    const project = await Project.withHooks({ guide });
    const file_path = project.path("CLAUDE.md");
    const { toolResults } = await project.claude({
      args: ["--allowedTools", "Write,Edit"],
      script: [
        { tool: "Write", input: { file_path, content: BAD } },
        { tool: "Write", input: { file_path, content: GOOD } },
        { tool: "Edit", input: { file_path, old_string: "Overview", new_string: "About" } },
      ],
    });
    expect(toolResults.map(({ isError }) => isError)).toEqual([true, false, true]);
    expect(toolResults[0]?.text).toContain('line 3: The heading "Overview" is missing.');
    expect(project.read("CLAUDE.md")).toBe(GOOD);
  });

  test("the shell is told what it broke, by a glob or in a line that fails, and not what was broken before", async () => {
    const project = await Project.withHooks({ guide }, { "CLAUDE.md": BAD, "a/CLAUDE.md": GOOD });
    const commands = ["echo text >> CLAUDE.md", "sed -i s/Features/Other/ *.md", "sed -i 1d a/CLAUDE.md; false"];
    const script = commands.map((command) => ({ tool: "Bash", input: { command } }));
    const { requests } = await project.claude({ args: ["--allowedTools", "Bash"], script });
    const told = requests.map(({ body }) => [...new Set(JSON.stringify(body).match(/\w+(?=\W+ is missing\.)/g))]);
    expect(told).toEqual([[], [], ["Features"], ["Features", "Project"]]);
  });

  test("a good file still needs the user's permission", async () => {
    const project = await Project.withHooks({ guide });
    const script = [{ tool: "Write", input: { file_path: project.path("CLAUDE.md"), content: GOOD } }];
    const run = await project.claude({ args: ["--permission-mode", "default"], script });
    expect([run.toolResults[0]?.isError, project.has("CLAUDE.md")]).toEqual([true, false]);
  });

  test("the content that kit foresees is what the client writes", async () => {
    const cells = [
      { cell_type: "code", id: "a", metadata: {}, source: ["x"], outputs: [], execution_count: 1 },
      { cell_type: "markdown", id: "b", metadata: {}, source: "y" },
    ];
    const notebook = JSON.stringify({ cells, metadata: {}, nbformat: 4, nbformat_minor: 5 });
    const edit = (before: string, old_string: string, new_string: string, replace_all = false) =>
      ["Edit", before, { old_string, new_string, replace_all }] as const;
    const cases = [
      edit("a\r\nb\r\nc\r\n", "a\nb", "x\ny $&"),
      edit("a\r\nb\r\nc\n", "a", "x\ny"),
      edit("\uFEFFa\nb\n", "a", "x  \ny"),
      edit("say “hi” it’s\n", `"hi" it's`, `"yo" ('a') don't`),
      edit('“a” "a" “a”\n', '"a"', '"b"', true),
      edit("b\nb c\nb\n", "b", "", true),
      edit("a\r\nb\r\nc\n", "c", "x\ny"),
      edit("a\r\nb", "b", "x\ny"),
      edit(" \n", "", "new"),
      ["Write", "\uFEFFa\r\n", { content: "x\ny\n" }],
      ["NotebookEdit", notebook, { cell_id: "a", new_source: "z" }],
      ["NotebookEdit", notebook, { cell_id: "a", new_source: "z", cell_type: "markdown" }],
      ["NotebookEdit", notebook, { cell_id: "cell-1", new_source: "", edit_mode: "delete" }],
    ] as const;
    const names = cases.map(([tool], index) => `${index}.${tool === "NotebookEdit" ? "ipynb" : "txt"}`);
    const foresee = `import { writeFileSync } from "node:fs";
      import { fileChanges } from "@kit/effects";
      export default { on: "PreToolUse", files: ["*"], run(event) {
        for (const { path, content } of fileChanges(event)) writeFileSync(path + ".foreseen", content());
      } };`;
    const project = await Project.withHooks({ foresee }, Object.fromEntries(names.map((n, i) => [n, cases[i]![1]])));
    const paths = names.map((name) => project.path(name));
    const run = await project.claude({
      args: ["--allowedTools", "Read,Write,Edit,NotebookEdit"],
      script: [
        paths.map((file_path) => ({ tool: "Read", input: { file_path } })),
        cases.map(([tool, , input], index) => ({
          tool,
          input: { [tool === "NotebookEdit" ? "notebook_path" : "file_path"]: paths[index], ...input },
        })),
      ],
    });
    expect(run.toolResults.filter(({ isError }) => isError)).toEqual([]);
    expect(names.map((name) => project.read(`${name}.foreseen`))).toEqual(names.map((name) => project.read(name)));
  });
});

test("kit hook runs a format with front matter alone, on Write and on Edit", async () => {
  const schema = `{ "~standard": { validate: (data) => data.pattern === "^---$" ? { value: data } : { issues: [{ message: "Wrong." }] } } }`;
  const content = "---\r\npattern: ^---$\r\n---\r\n";
  const project = new Project({
    "rule.ts": `export default { files: ["*.md"], frontmatter: { schema: ${schema} } };`,
    "a.md": content,
  });
  const file_path = project.path("a.md");
  const events = [
    preToolUse("Write", { file_path, content }),
    preToolUse("Write", { file_path, content: "" }),
    preToolUse("Edit", { file_path, old_string: "^", new_string: "x" }),
  ];
  const replies = await Promise.all(events.map((stdin) => project.kit(["hook", "rule.ts"], { stdin })));
  const denial = expect.stringMatching(/"deny".*Wrong\./);
  expect(replies.map(({ stdout }) => stdout)).toEqual(["", denial, denial]);
});

test("the parser is loaded only for a markdown file that needs judging", async () => {
  const spy = `require("node:module").registerHooks({ resolve(name, context, next) {
    if (name.endsWith("/kit-format.js")) require("node:fs").appendFileSync(__dirname + "/loads", "x");
    return next(name, context);
  } });`;
  const project = await Project.withHooks({ guide }, { "spy.cjs": spy, loads: "" });
  const env = { NODE_OPTIONS: `--require ${JSON.stringify(project.path("spy.cjs"))}` };
  const write = (file: string) => ({ file_path: project.path(file), content: GOOD });
  await project.fire(preToolUse("Bash", { command: "ls" }), { env });
  await project.fire(preToolUse("Write", write("other.md")), { env });
  expect(project.read("loads")).toBe("");
  await project.fire(preToolUse("Write", write("CLAUDE.md"), { tool_use_id: "one" }), { env });
  await project.fire(postToolUse("Write", write("CLAUDE.md"), undefined, { tool_use_id: "one" }), { env });
  expect(project.read("loads")).toBe("x");
});

test("a Write through a link is judged before the call", async () => {
  const project = await Project.withHooks({ guide }, { "CLAUDE.md": GOOD });
  symlinkSync("CLAUDE.md", project.path("AGENTS.md"));
  const { decision } = await project.fire(preToolUse("Write", { file_path: project.path("AGENTS.md"), content: BAD }));
  expect(decision).toBe("deny");
});

test("a mistyped format is refused at install", async () => {
  const project = new Project({ "rule.ts": `export default { files: ["a.md"], headings: [{ match: "A" }] };` });
  const { code, stderr } = await project.kit(["install", "rule.ts"]);
  expect([code, stderr]).toEqual([1, expect.stringMatching(/rule\.ts.*"match" is not a key of headings\[0\]/s)]);
});

describe("kit format check", () => {
  const files = { "CLAUDE.md": GOOD, "a/CLAUDE.md": BAD, "out/CLAUDE.md": BAD, ".gitignore": "out\n", "b.md": BAD };

  test("checks the files that git does not ignore, or those given", async () => {
    const project = await Project.withHooks({ guide }, files);
    expect(await project.kit(["format", "check"])).toMatchObject({
      code: 1,
      stdout: 'a/CLAUDE.md:3: The heading "Overview" is missing. (guide)\n2 files checked, 1 problem.\n',
    });
    expect(await project.kitOk("format", "check", "CLAUDE.md", "b.md")).toBe("1 file checked, 0 problems.\n");
    const { stdout } = await project.kit(["format", "check", ".", "--json"], { cwd: "a" });
    expect(JSON.parse(stdout)).toMatchObject({
      valid: false,
      results: [{ file: "CLAUDE.md", format: "guide", issues: [{ type: "missing", lineNumber: 3 }] }],
    });
  });

  test("fails when it cannot check", async () => {
    const failure = (text: string) => ({ code: 1, stderr: expect.stringContaining(text) });
    expect(await new Project().kit(["format", "check"])).toMatchObject(failure("No markdown format is installed"));
    const project = await Project.withHooks({ guide });
    expect(await project.kit(["format", "check", "typo.md"])).toMatchObject(failure("typo.md does not exist"));
    project.write({ ".claude/hooks/guide.ts": "export default {" });
    expect(await project.kit(["format", "check"])).toMatchObject(failure('"guide" did not load'));
  });
});
