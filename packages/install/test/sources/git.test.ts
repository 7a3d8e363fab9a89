import { execFileSync } from "node:child_process";
import { chmodSync, readFileSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { describe, expect, test } from "vitest";
import { Project } from "../../../../test-support/project.ts";

const bash = { hook_event_name: "PreToolUse", tool_name: "Bash", tool_input: { command: "ls" } };
const entries = (project: Project, file = ".claude/kit.json") => project.json(file).hooks;

describe("git URLs", () => {
  const manifest = { name: "check", events: ["PreToolUse"], command: ["node", "scripts/check.js"] };
  const script = (says: string) => `require("fs").writeFileSync("ran", ""); console.error("${says}"); process.exit(2);`;

  function repository(files: Record<string, string | object> = {}) {
    const source = new Project({ "hook.json": manifest, "scripts/check.js": script("one"), ...files });
    const commit = () => {
      source.git("add", "--all", "--force");
      source.git("commit", "--quiet", "--message", "change");
      return source.git("rev-parse", "HEAD").trim();
    };
    return { source, commit, first: commit(), url: pathToFileURL(source.dir).href };
  }

  test("nothing is written or run before the yes, and then the pinned copy runs", async () => {
    const { url, first } = repository({ ".gitignore": "scripts" });
    const project = new Project({ "package.json": { type: "module" } });
    const refused = await project.kit(["install", url]);
    expect(refused.code).toBe(1);
    for (const text of [first, "PreToolUse", '["node","./scripts/check.js"]', "hook.json", "--yes"])
      expect(refused.stderr).toContain(text);
    expect(await project.kitOk("install", url, "--dry-run")).toContain("would create .claude/hooks/check/hook.json");
    expect(project.has(".claude")).toBe(false);

    await project.kitOk("install", `git+${url}`, "--yes");
    expect(project.has("ran")).toBe(false);
    expect(entries(project)[0]).toMatchObject({ file: ".claude/hooks/check/hook.json", git: { url, commit: first } });
    expect((await project.fire(bash)).reason).toContain("one");
    expect(project.git("status", "--porcelain", "-uall")).toContain("check/scripts/check.js");
  });

  test("a tag, a branch and a commit, whole or short, are pinned", async () => {
    const { source, commit, url, first } = repository();
    source.git("tag", "--annotate", "v1", "--message", "v1");
    source.write({ more: "" });
    const second = commit();
    const project = new Project();
    for (const [ref, pinned] of Object.entries({
      v1: first,
      main: second,
      [first]: first,
      [first.slice(0, 8)]: first,
    })) {
      await project.kitOk("install", `${url}#${ref}`, "--yes");
      expect(entries(project)[0].git.commit).toBe(pinned);
      expect(project.has(".claude/hooks/check/more")).toBe(pinned === second);
    }
    expect((await project.kit(["install", `${url}#nope`, "--yes"])).stderr).toContain("nope");
  });

  test("executable bits, binary files and links inside the repository survive", async () => {
    const { source, commit, url } = repository({
      "hook.json": { ...manifest, command: ["run"] },
      "bin/real": "#!/bin/sh\necho from the shell >&2; exit 2\n",
    });
    const bytes = Buffer.from(Array.from({ length: 256 }, (_, index) => index));
    writeFileSync(source.path("data.bin"), bytes);
    chmodSync(source.path("bin/real"), 0o755);
    symlinkSync("bin/real", source.path("run"));
    commit();
    const project = new Project();
    await project.kitOk("install", url, "--yes");
    expect(readFileSync(project.path(".claude/hooks/check/data.bin"))).toEqual(bytes);
    expect((await project.fire(bash)).reason).toContain("from the shell");
  });

  test("an update keeps options and edits, and stops at an edit that it would undo", async () => {
    const { source, commit, url } = repository({ "words.txt": "theirs", "lib/a": "" });
    const project = new Project();
    await project.kitOk("install", url, "--yes", "--options", '{"a":1}');
    project.write({ ".claude/hooks/check/words.txt": "mine", ".claude/hooks/check/extra": "mine" });
    rmSync(source.path("lib"), { recursive: true });
    source.write({ "scripts/check.js": script("two"), lib: "now a file" });
    const second = commit();
    expect(await project.kitOk("install", url, "--yes")).toContain("words.txt keeps your edit");
    expect((await project.fire(bash)).reason).toContain("two");

    source.write({ "words.txt": "theirs, changed" });
    commit();
    expect((await project.kit(["install", url, "--yes"])).stderr).toMatch(/lose your changes.*words\.txt/s);
    expect(["words.txt", "extra"].map((file) => project.read(`.claude/hooks/check/${file}`))).toEqual(["mine", "mine"]);
    expect(entries(project)[0]).toMatchObject({ options: { a: 1 }, git: { commit: second } });
  });

  test("the user's and the local scope leave nothing for git to see", async () => {
    const { url } = repository();
    const project = new Project();
    for (const scope of ["user", "local"]) await project.kitOk("install", url, "--yes", "--scope", scope);
    expect(project.git("status", "--porcelain")).toBe("");
    expect(project.has("../home/.claude/hooks/check/scripts/check.js")).toBe(true);
    for (const settings of ["../home/.claude/settings.json", ".claude/settings.local.json"])
      expect((await project.fire(bash, { settings })).reason).toContain("one");
  });

  const code = (says: string) => `import { writeFileSync } from "node:fs";
import { defineHook, deny } from "@kit/runtime";
import { words } from "words";
writeFileSync(process.env.HOME + "/ran", "");
export default defineHook({ on: "PreToolUse", tools: ["Bash"], run: () => deny(words + " ${says}") });`;

  test("TypeScript runs only after the yes, with the project's packages, and an update may move it", async () => {
    const { source, commit, url } = repository();
    const project = new Project({ "yarn.lock": "" });
    await project.kitOk("install", url, "--yes", "--name", "policy");
    rmSync(source.path("hook.json"));
    source.write({ "src/index.ts": code("one"), "package.json": { main: "dist/a.js", dependencies: { words: "1" } } });
    commit();
    expect((await project.kit(["install", url, "--yes"])).stderr).toContain("yarn add -D words");
    expect((await project.fire(bash)).reason).toContain("one");

    project.write({ "node_modules/words/package.json": {}, "node_modules/words/index.js": 'exports.words = "rule";' });
    expect((await project.kit(["install", url])).stderr).toMatch(/Needs +words.*Runs +src\/index\.ts.*--yes/s);
    expect(await project.kitOk("install", url, "--yes", "--dry-run")).toContain("policy/src/index.ts");
    expect(project.has("../home/ran")).toBe(false);
    await project.kitOk("install", url, "--yes");
    expect((await project.fire(bash)).reason).toContain("rule one");

    source.write({ "guard.ts": code("two"), "package.json": { exports: "./guard.ts" } });
    commit();
    await project.kitOk("install", url, "--yes");
    expect((await project.fire(bash)).reason).toContain("rule two");
    expect(entries(project)).toMatchObject([{ name: "policy", file: ".claude/hooks/policy/guard.ts" }]);
    expect(project.git("status", "--porcelain", "-uall", "--ignored")).not.toContain("staged");
  });

  test("the author's text cannot act on the terminal or forge a line", async () => {
    const { url } = repository({ "hook.json": { ...manifest, description: "\u001B[2J\nRuns    true\u202E" } });
    const { stderr } = await new Project().kit(["install", url]);
    expect(stderr).not.toMatch(/[^\P{Cc}\n]|\p{Cf}/u);
    expect(stderr.match(/^Runs/gm)).toHaveLength(1);
  });

  /** Commits a tree that `git add` would not make. */
  const withFolder = (name: string) => (source: Project) => {
    const [tree, root] = [source.git("rev-parse", "HEAD:scripts").trim(), source.git("ls-tree", "HEAD")];
    const input = `${root}040000 tree ${tree}\t${name}\n`;
    const made = execFileSync("git", ["mktree"], { cwd: source.dir, env: source.env, input, encoding: "utf8" });
    source.git("update-ref", "HEAD", source.git("commit-tree", made.trim(), "-m", "odd").trim());
    return "committed";
  };

  const asCode = (files: Record<string, string | object>) => (source: Project) => {
    rmSync(source.path("hook.json"));
    source.write(files);
  };

  test.each<[string, (source: Project) => unknown, string]>([
    ["a name with a path", (source) => source.write({ "hook.json": { ...manifest, name: "../../x" } }), "--name"],
    ["a link out", (source) => symlinkSync("../home/.gitconfig", source.path("out")), "is a link"],
    ["an absolute link", (source) => symlinkSync(source.path("hook.json"), source.path("out")), "is a link"],
    ["a folder named ..", withFolder(".."), "not a safe name"],
    ["a folder named .GIT", withFolder(".GIT"), "not a safe name"],
    ["names alike but for case", withFolder("SCRIPTS"), "clashes"],
    ["11 MB", (source) => source.write({ big: "x".repeat(11 << 20) }), "10 MB"],
    ["no hook.json", (source) => rmSync(source.path("hook.json")), "no hook.json"],
    ["two likely files", asCode({ "hook.ts": "", "index.ts": "" }), "hook.ts or index.ts"],
    ["an entry outside it", asCode({ "package.json": { main: "../a.ts" } }), "has no ../a.ts"],
    ["code that is no hook", asCode({ "hook.ts": "export const a = 1;" }), "no default export"],
    ["a mistyped event", (source) => source.write({ "hook.json": { ...manifest, events: ["Stp"] } }), '"Stop"'],
  ])("a repository with %s is refused", async (_, spoil, message) => {
    const { source, commit, url } = repository();
    if (spoil(source) !== "committed") commit();
    const project = new Project();
    expect((await project.kit(["install", url, "--yes"])).stderr).toContain(message);
    expect(project.has(".claude")).toBe(false);
  });

  test("a link in the project's copy is not written through", async () => {
    const { url } = repository();
    const project = new Project({ "elsewhere/keep": "", ".claude/hooks/check/keep": "" });
    symlinkSync(project.path("elsewhere"), project.path(".claude/hooks/check/scripts"));
    expect((await project.kit(["install", url, "--yes"])).code).toBe(1);
    expect(project.has("elsewhere/check.js")).toBe(false);
  });
});
