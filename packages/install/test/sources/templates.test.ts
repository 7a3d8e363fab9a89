import { cpSync, mkdirSync, mkdtempSync, realpathSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { hook, kitDir, Project } from "../../../../test-support/project.ts";

const bash = { hook_event_name: "PreToolUse", tool_name: "Bash", tool_input: { command: "ls" } };
const entries = (project: Project, file = ".claude/kit.json") => project.json(file).hooks;
const names = (project: Project) => entries(project).map((entry: { name: string }) => entry.name);

describe("templates", () => {
  const template = (name: string) =>
    hook(
      `description: "About ${name}", on: ["PreToolUse", "Stop"], run: (_, { options }) => block("${name} " + JSON.stringify(options))`,
    );

  /** A kit whose templates and bundles are this file's own. */
  const copy = realpathSync(mkdtempSync(join(tmpdir(), "kit-copy-")));
  afterAll(() => rmSync(copy, { recursive: true }));
  beforeAll(() => {
    for (const part of ["dist", "package.json"]) cpSync(join(kitDir, part), join(copy, part), { recursive: true });
    symlinkSync(join(kitDir, "node_modules"), join(copy, "node_modules"));
    mkdirSync(join(copy, "templates"));
    for (const name of ["lint", "format", "types"]) writeFileSync(join(copy, `templates/${name}.ts`), template(name));
    const bundles = {
      web: { description: "For the web", templates: ["lint", "format", "types"] },
      python: { description: "For Python", templates: ["lint"] },
    };
    writeFileSync(join(copy, "templates/bundles.json"), JSON.stringify(bundles));
  });

  function setUp() {
    const project = new Project();
    project.kitBin = join(copy, "dist/bin.js");
    const kit = (...args: string[]) => project.kit(args);
    const ok = async (...args: string[]) => {
      const result = await kit(...args);
      expect(result).toMatchObject({ code: 0, stderr: "" });
      return result.stdout;
    };
    return { project, kit, ok };
  }

  test("a template runs with its options, which a reinstall and a copy keep", async () => {
    const { project, kit, ok } = setUp();
    await ok("install", "lint", "--options", '{"level":"a=b"}');
    await ok("install", "types", "lint");
    expect(entries(project)[0]).toMatchObject({ name: "lint", template: "lint", options: { level: "a=b" } });

    await ok("install", "lint", "--copy");
    expect(names(project)).toEqual(["lint", "types"]);
    expect(entries(project)[0]).not.toHaveProperty("template");
    const edited = project.read(".claude/hooks/lint.ts").replace('"lint "', '"mine "');
    project.write({ ".claude/hooks/lint.ts": edited });
    expect((await project.fire(bash)).reason).toContain('mine {"level":"a=b"}');

    expect((await kit("install", "lint", "--copy")).code).toBe(1);
    expect(await ok("install", "bundle:web")).toContain('"lint" stays as you have it');
    expect(project.read(".claude/hooks/lint.ts")).toBe(edited);
  });

  test("--copy never writes over a file", async () => {
    const { project, kit } = setUp();
    project.write({ ".claude/hooks/lint.ts": "mine" });
    expect((await kit("install", "lint", "--copy")).stderr).toContain("already exists");
    expect(project.read(".claude/hooks/lint.ts")).toBe("mine");
    expect(project.has(".claude/kit.json")).toBe(false);
  });

  test("--on narrows a template, and cannot widen it", async () => {
    const { project, kit, ok } = setUp();
    await ok("install", "lint", "--on", "Stop");
    expect(project.entry("Stop")).toBeDefined();
    expect(project.entry("PreToolUse")).toBeUndefined();
    expect((await kit("install", "lint", "--on", "PreToolUs")).stderr).toContain('Did you mean "PreToolUse"?');
  });

  test.each([
    [["bundle:web"], []],
    [["format", "bundle:web"], ["format"]],
    [["bundle:web", "format"], ["format"]],
    [["bundle:web", "bundle:python"], ["lint"]],
    [["bundle:python", "bundle:web"], ["lint"]],
  ])("after %j, uninstalling bundle:web leaves %j", async (installs, left) => {
    const { project, ok } = setUp();
    for (const word of installs) await ok("install", word);
    await ok("uninstall", "bundle:web");
    expect(names(project)).toEqual(left);
  });

  test("a shared member stays until its last bundle goes", async () => {
    const { project, ok } = setUp();
    await ok("install", "bundle:web", "bundle:python");
    await ok("uninstall", "bundle:python");
    expect(names(project)).toEqual(["lint", "format", "types"]);
    await ok("uninstall", "bundle:web");
    expect(names(project)).toEqual([]);
  });

  test("a bundle is switched off and on as one", async () => {
    const { project, ok } = setUp();
    await ok("install", "bundle:web");
    await ok("disable", "bundle:web");
    expect((await project.fire(bash)).reply).toBeUndefined();
    await ok("enable", "bundle:web");
    expect((await project.fire(bash)).reason).toMatch(/lint.*format.*types/s);
  });

  test.each([
    [["python"], "kit install bundle:python"],
    [["pyton"], 'Did you mean "bundle:python"?'],
    [["formt"], 'Did you mean "format"?'],
    [["bundle:wbe"], 'Did you mean "bundle:web"?'],
    [["bundle:lint"], "Run: kit install lint"],
    [["guard"], "write ./guard"],
    [["lint", "--options", "[1]"], "takes a JSON object"],
    [["lint", "--options", "{level:1}"], "kit: --options is not valid JSON."],
    [["bundle:web", "--options", "{}"], "kit install <template> --options"],
  ])("install %j says what to write", async (args, cure) => {
    const { project, kit } = setUp();
    project.write({ guard: template("guard") });
    expect((await kit("install", ...args)).stderr).toContain(cure);
  });

  test("--list describes templates and bundles", async () => {
    const { ok } = setUp();
    expect(await ok("install", "--list")).toMatch(/lint +About lint.*bundle:web +For the web/s);
    const { templates, bundles } = JSON.parse(await ok("install", "--list", "--json"));
    expect(templates[0]).toEqual({ name: "format", description: "About format", on: ["PreToolUse", "Stop"] });
    expect(bundles[1]).toEqual({ name: "python", description: "For Python", templates: ["lint"] });
  });
});
