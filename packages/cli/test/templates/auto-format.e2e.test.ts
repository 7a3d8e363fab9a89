import { readFileSync, writeFileSync } from "node:fs";
import { expect, test } from "vitest";
import { programs, TemplateProject } from "../../../../test-support/templates.ts";

const ODD = "-it's $(a) [id]";
const told = (file: string) => ({ context: expect.stringContaining(`before you edit it:\n${file}`) });

const WEB = { ending: "ts", messy: 'let  a = "✔\u200B é"', tidy: "let a = '✔\u200B é';\n", broken: "let = = 1" };
const CASES = [
  {
    ...WEB,
    program: "prettier",
    files: { "app/.prettierrc": { singleQuote: true }, ".prettierignore": "vendor\n" },
    config: "app/.prettierrc",
  },
  {
    ...WEB,
    program: "biome",
    files: {
      "app/biome.json": { javascript: { formatter: { quoteStyle: "single" } }, files: { includes: ["**", "!vendor"] } },
    },
    config: "app/biome.json",
  },
  {
    ...WEB,
    program: "oxfmt",
    files: { "app/.oxfmtrc.json": { singleQuote: true, ignorePatterns: ["vendor"] } },
    config: "app/.oxfmtrc.json",
  },
  {
    program: "ruff",
    files: { "app/pyproject.toml": '\uFEFF[tool.ruff]\r\nexclude = ["vendor"]\nformat.quote-style = "single"\n' },
    config: "app/ruff.toml",
    ending: "py",
    messy: 'a  = "é"',
    tidy: "a = 'é'\n",
    broken: "def (",
  },
  {
    program: "gofmt",
    files: { "app/go.mod": "module a\n" },
    ending: "go",
    messy: "package  a",
    tidy: "package a\n",
    broken: "func (",
  },
  {
    program: "rustfmt",
    files: {
      "Cargo.toml": '[workspace.package]\nedition = "2021"\n',
      "app/Cargo.toml": "[package]\nedition.workspace = true\n",
      "rustfmt.toml": "tab_spaces = 2\n",
      ".gitignore": "built\nvendor\n",
    },
    config: "rustfmt.toml",
    ending: "rs",
    messy: "mod other;\nasync fn a(){b();}",
    tidy: "mod other;\nasync fn a() {\n  b();\n}\n",
    broken: "fn (",
  },
] as const;

test.for(CASES)("$program formats the changed file, and no other", async (one, { skip }) => {
  const { program, ending, messy, tidy, broken } = one;
  skip(!programs[program], `${program} is not installed`);
  const other = `app/other.${ending}`;
  const project = new TemplateProject({ ".gitignore": "built\n", [other]: messy, ...one.files });
  project.link({ [`node_modules/.bin/${program}`]: programs[program] });
  await project.kitOk("install", "auto-format");

  const file = `app/${ODD}.${ending}`;
  expect(await project.change(file, messy)).toEqual(told(file));
  expect([project.read(file), project.read(other)]).toEqual([tidy, messy]);
  const leftAlone = {
    [file]: tidy,
    [`app/vendor/a.${ending}`]: messy,
    [`app/built/a.${ending}`]: messy,
    [other]: broken,
  };
  for (const [path, text] of Object.entries(leftAlone))
    expect([path, await project.change(path, text), project.read(path)]).toEqual([path, {}, text]);

  if (!("config" in one)) return;
  project.write({ [one.config]: "{ broken: [" });
  expect(await project.change(file, messy)).toEqual({ warning: expect.stringContaining(`could not run ${program}`) });
});

test("the nearest config chooses, and a project with none is left alone", async () => {
  const project = new TemplateProject({
    "old/package.json": { devDependencies: { prettier: "3" } },
    "web/.prettierrc": { semi: false },
    "web/biome.jsonc": '\uFEFF{ // lint only\r\n "formatter": { "enabled": false, }, }',
    "web/new/.oxfmtrc.json": {},
  });
  project.link({ "node_modules/.bin/prettier": programs.prettier });
  await project.kitOk("install", "auto-format");
  const after = async (file: string) => [await project.change(file, "a( 1 )"), project.read(file)];
  expect(await after("a.ts")).toEqual([{}, "a( 1 )"]);
  expect(await after("old/a.ts")).toEqual([told("old/a.ts"), "a(1);\n"]);
  expect(await after("web/a.ts")).toEqual([told("web/a.ts"), "a(1)\n"]);
  expect(await after("web/node_modules/a/a.ts")).toEqual([{}, "a( 1 )"]);
  expect(await after("web/new/a.ts")).toEqual([
    { warning: expect.stringContaining("oxfmt is not installed") },
    "a( 1 )",
  ]);

  const latin1 = Buffer.from("a( 'é' )", "latin1");
  writeFileSync(project.path("web/a.ts"), latin1);
  expect([await project.change("web/a.ts"), readFileSync(project.path("web/a.ts"))]).toEqual([{}, latin1]);
});

test.for(["auto-format", "format.json"])("%s finishes before typescript-format checks", async (formatter) => {
  const command = [programs.prettier, "--write", "--log-level=error", "{files}"];
  const project = new TemplateProject({
    ".prettierrc": {},
    "format.json": { events: ["PostToolUse"], writes: true, command },
  });
  project.link({ "node_modules/.bin/prettier": programs.prettier });
  await project.kitOk("install", "typescript-format", formatter);
  expect((await project.change("a.ts", "a( 1 )")).block).toBeUndefined();
  expect(project.read("a.ts")).toBe("a(1);\n");
  expect(project.entry("PostToolUse")?.hooks[0]?.timeout).toBeGreaterThanOrEqual(70);
});

test("on Claude Code, the model is told, and its next edit works", async () => {
  const project = new TemplateProject({ ".prettierrc": {} });
  project.link({ "node_modules/.bin/prettier": programs.prettier });
  await project.kitOk("install", "typescript-format", "auto-format");
  const file_path = project.path("a.ts");
  const script = [
    { tool: "Write", input: { file_path, content: "a( 1 )" } },
    { tool: "Read", input: { file_path } },
    { tool: "Edit", input: { file_path, old_string: "a(1);", new_string: "b( 2 )" } },
  ];
  const seen = JSON.stringify(await project.claude({ script, args: ["--permission-mode", "acceptEdits"] }));
  expect(project.read("a.ts")).toBe("b(2);\n");
  expect(seen).toContain("Read one again before you edit it");
  expect(seen).not.toContain("is not formatted");
});
