import { chmodSync, mkdirSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { node20 } from "../../../../test-support/node-20.ts";
import { repoDir } from "../../../../test-support/packages.ts";
import { kitDir, Project, tool } from "../../../../test-support/project.ts";
import { bashEvent } from "../../../../test-support/testing.ts";
import { app, BOTH, guard, linked, names, onCodex, reasons, script } from "./apps.ts";

const collection = (apps: string[], name = "team") =>
  `import { defineCollection } from "@kit/install";
defineCollection({ name: "${name}", apps: ${JSON.stringify(apps)} }).main();
`;

describe.each([
  ["Node 20", "mjs", node20],
  ["Node", "ts", async () => process.execPath],
  ["Bun", "ts", async () => tool("bun")],
])("on %s", (_label, extension, runtime) => {
  test("code installs, renders and removes an app", { timeout: 120_000 }, async () => {
    const project = linked({ [`hooks/a.${extension}`]: app("a", BOTH) });
    const run = async (body: string) =>
      script(project, `import app from "./hooks/a.${extension}";\n${body}`, await runtime());
    const installed = await run(
      'await installApp(app); console.log(JSON.stringify([renderApp(app, "claude-code"), renderApp(app, "codex")]));',
    );
    expect(installed).toMatchObject({ code: 0, stderr: "" });
    const files = [".claude/settings.json", ".codex/hooks.json"];
    expect(JSON.parse(installed.stdout)).toEqual(files.map((file) => project.json(file).hooks));
    expect(await reasons(project)).toBe("a");

    await run('await uninstallApp(app, { clients: ["codex"] });');
    expect(onCodex(project)).toBe(false);
    expect(await reasons(project)).toBe("a");
    await run("await uninstallApp(app);");
    expect(names(project)).toEqual([]);
  });

  test("one file is a hook and a program", { timeout: 120_000 }, async () => {
    const file = `tool.${extension}`;
    const project = linked({
      [file]: app("tool", "", undefined, `app.main(() => import("./cli.${extension}"));`),
      [`cli.${extension}`]: `import { writeFileSync } from "node:fs";
writeFileSync(new URL("cli-loaded", import.meta.url), "");
export default { run: ({ rawArgs }) => console.log(JSON.stringify(rawArgs)) };`,
      [`outer.${extension}`]: `import "./${file}";\n${app("outer")}`,
    });
    const bin = await runtime();
    expect(await project.exec(bin, [`outer.${extension}`])).toEqual({ code: 0, stdout: "", stderr: "" });
    await project.kitOk("install", file, `outer.${extension}`);
    expect(await reasons(project)).toMatch(/^tool\s+outer$/);
    expect(project.has("cli-loaded")).toBe(false);

    const args = ["install", "--scope", "a b", "-x"];
    symlinkSync(file, project.path(`link.${extension}`));
    for (const entry of [file, `link.${extension}`])
      expect(JSON.parse((await project.exec(bin, [entry, ...args])).stdout)).toEqual(args);
  });

  test("a collection's members have their own dependencies, and follow its list", { timeout: 120_000 }, async () => {
    const member = (name: string, version: string) => ({
      [`team/${name}/app.${extension}`]: `import version from "dep";\n${app(name, BOTH, guard("version"))}`,
      [`team/${name}/node_modules/dep/package.json`]: { name: "dep", version, type: "module", exports: "./index.js" },
      [`team/${name}/node_modules/dep/index.js`]: `export default "v${version}";`,
    });
    const project = linked({ ...member("one", "1.0.0"), ...member("two", "2.0.0"), "own.ts": app("own") });
    const run = async (members: string[], ...args: string[]) => {
      project.write({ [`team/all.${extension}`]: collection(members.map((name) => `${name}/app.${extension}`)) });
      const result = await project.exec(await runtime(), [`team/all.${extension}`, ...args]);
      expect(result).toMatchObject({ code: 0, stderr: "" });
      return result.stdout;
    };
    expect(JSON.parse(await run(["one", "two"], "install", "--dry-run", "--json")).hooks).toEqual(["one", "two"]);
    expect(project.has(".claude")).toBe(false);
    await run(["one", "two"], "install");
    await project.kitOk("install", "own.ts");
    expect(await reasons(project)).toMatch(/^v1.0.0\s+v2.0.0\s+own$/);
    await run(["two", "one"], "install");
    expect(await reasons(project)).toMatch(/^v2.0.0\s+v1.0.0\s+own$/);
    await run(["one"], "install");
    expect(names(project)).toEqual(["one", "own"]);
    await run([], "uninstall");
    expect(names(project)).toEqual(["own"]);
  });
});

describe("from code", () => {
  test("an executable app installs itself", async () => {
    const cli = 'app.main({ run: async () => { await (await import("@kit/install")).installApp(app); } });';
    const project = linked({
      "tool.mjs": `#!/usr/bin/env node\n${app("tool", 'clients: ["codex"],', undefined, cli)}`,
    });
    chmodSync(project.path("tool.mjs"), 0o755);
    expect(await project.exec("./tool.mjs", [])).toMatchObject({ code: 0, stderr: "" });
    expect(project.json(".claude/kit.json").clients).toEqual(["codex"]);
    expect(onCodex(project)).toBe(true);
  });

  test("a command's default subcommand runs", async () => {
    const cli = 'app.main({ default: "hi", subCommands: { hi: { run: () => console.log("hi") } } });';
    const project = linked({ "tool.mjs": app("tool", "", undefined, cli) });
    expect((await project.exec(process.execPath, ["tool.mjs"])).stdout).toBe("hi\n");
  });

  test("an app that installs itself as it loads is refused", async () => {
    const end = 'export default app; await (await import("@kit/install")).installApp(new URL(import.meta.url));';
    const project = linked({ "a.mjs": app("a", "", undefined, end) });
    expect((await project.exec(process.execPath, ["a.mjs"])).stderr).toContain("installs an app as it loads");
  });

  test.each([[undefined], ["node_modules/kit-monorepo/dist"]])("kit is found with no @kit/cli: %s", async (place) => {
    const project = new Project({ "a.ts": `import "@kit/effects";\n${app("a")}` });
    mkdirSync(project.path("node_modules/@kit"), { recursive: true });
    symlinkSync(join(repoDir, "packages/install"), project.path("node_modules/@kit/install"));
    if (place) {
      mkdirSync(project.path("node_modules/kit-monorepo"));
      symlinkSync(kitDir, project.path(place));
    }
    expect(await script(project, 'await installApp("a.ts", { clients: "all" });')).toMatchObject({ code: 0 });
    expect(await reasons(project)).toBe("a");
    expect(onCodex(project)).toBe(true);
  });

  test("a named export installs for the user, beside a file that only the command's loader reads", async () => {
    const project = linked({
      "a.mjs": app("a", BOTH, undefined, "export { app };"),
      "format.ts": 'export default { files: ["*.md"], headings: [] };',
    });
    await project.kitOk("install", "format.ts", "--scope", "user");
    const body =
      'import { app } from "./a.mjs"; console.log(JSON.stringify(await installApp(app, { scope: "user" })));';
    expect(JSON.parse((await script(project, body)).stdout)).toMatchObject({ hooks: ["a"], problems: [] });
    const settings = join(project.home, ".claude/settings.json");
    expect((await project.fire(bashEvent("ls"), { settings })).reason).toBe("a");
  });
});

test.each([
  [["a.ts", "./a.ts"], [], "one file twice"],
  [["a.ts", "twin.ts"], [], 'the name "a" twice'],
  [["a.ts", "broken.ts"], [], "broken.ts was not installed"],
  [["a.ts", "gone.ts"], [], "gone.ts is not a file"],
  [["a.ts"], ["--dryrun"], "--dryrun"],
  [["a.ts"], ["--scope", "usr"], "not a scope"],
])("a collection of %j with %j writes nothing", async (apps, args, message) => {
  const project = linked({ "a.ts": app("a"), "twin.ts": app("a"), "broken.ts": "(", "all.mjs": collection(apps) });
  const result = await project.exec(process.execPath, ["all.mjs", "install", ...args]);
  expect(result).toMatchObject({ code: 1, stderr: expect.stringContaining(message) });
  expect(project.has(".claude")).toBe(false);
});

test("a collection installs for one client and leaves it, and takes no member from another", async () => {
  const project = linked({
    "a.ts": app("a", BOTH),
    "b.ts": app("b", 'clients: ["claude-code"],'),
    "all.mjs": collection(["a.ts", "b.ts"]),
    "other.mjs": collection(["a.ts"], "other"),
  });
  const run = (...args: string[]) => project.exec(process.execPath, args);
  await run("all.mjs", "install");
  await run("all.mjs", "uninstall", "--client", "codex");
  expect(onCodex(project)).toBe(false);
  expect(await reasons(project)).toMatch(/^a\s+b$/);
  expect((await run("all.mjs", "install", "--client", "codex")).stdout).toContain('"b" was skipped');
  expect(onCodex(project)).toBe(true);
  expect(names(project)).toEqual(["a", "b"]);
  expect((await run("other.mjs", "install")).stderr).toContain('belongs to the collection "team"');
});
