// Every line here is only text for the guards to judge. None is run.
import { execFileSync } from "node:child_process";
import { mkdirSync, mkdtempSync, realpathSync, renameSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join, resolve } from "node:path";
import { formatHook } from "@kit/format";
import { defineHook, deny } from "@kit/runtime";
import { bashEvent, preToolUse, testHook } from "@kit/testing";
import * as fc from "fast-check";
import { afterAll, describe, expect, test, vi } from "vitest";
import protectFiles from "../../templates/protect-files.ts";
import safeShell from "../../templates/safe-shell.ts";

const [top, scratch] = [0, 1].map(() => realpathSync(mkdtempSync(join(tmpdir(), "kit-")))) as [string, string];
afterAll(() => [top, scratch].forEach((folder) => rmSync(folder, { recursive: true })));
vi.stubEnv("HOME", join(top, "home"));

const main = join(top, "main");
const at = (path: string) => resolve(main, path);
function write(path: string, text = "") {
  mkdirSync(dirname(at(path)), { recursive: true });
  writeFileSync(at(path), text);
}
function git(cwd: string, ...args: string[]) {
  const settings = ["user.name=Test", "user.email=test@example.com", "protocol.file.allow=always"];
  const env = { PATH: process.env.PATH, HOME: process.env.HOME };
  execFileSync("git", [...settings.flatMap((one) => ["-c", one]), ...args], { cwd: at(cwd), env, stdio: "pipe" });
}
const addWorktree = (from: string, path: string) => git(from, "worktree", "add", "--detach", at(path));

for (const file of ["migrations/1.sql", "src/a.ts", "apps/web/migrations/1.sql", "guards/a.ts"]) write(file);
write(".claude/kit.json", JSON.stringify({ hooks: [{ name: "a", file: "guards/a.ts" }] }));
git(".", "init");
git(".", "add", "--all");
git(".", "commit", "--message", "Start");

const inner = at(".claude/worktrees/x");
for (const path of [inner, "../beside", "../group/one", `${scratch}/wt`, "../relative", ".trees/before"])
  addWorktree(".", path);
write("../relative/.git", "gitdir: ../main/.git/worktrees/relative\r\n");
write(".git/worktrees/relative/gitdir", "../../../../relative/.git\n");
renameSync(at(".trees/before"), at(".trees/moved"));
for (const link of ["../link", "shortcut"]) symlinkSync(at("../beside"), at(link));
git(".", "clone", "--bare", ".", "../bare/data");
write("../bare/.git", "gitdir: ./data\n");
for (const path of ["../bare/one", "../bare/two"]) addWorktree("../bare/data", path);
git(".", "clone", ".", "../clone");
git(".", "clone", ".", "vendor/clone");
addWorktree("../clone", "vendor/theirs");
git(".", "submodule", "add", at("../clone"), "vendor/module");

const migrations = defineHook({ on: "PreToolUse", files: ["/migrations/"], run: () => deny("No.") });

/** A line, or the path of a Write, as a hook judges it for a project while the agent is in `cwd`. */
async function judge(hook: object, call: string | { write: string }, cwd = ".", project = ".", patterns?: string[]) {
  const event =
    typeof call === "string"
      ? bashEvent(call, { cwd: at(cwd) })
      : preToolUse("Write", { file_path: resolve(at(cwd), call.write), content: "text" }, { cwd: at(cwd) });
  const { outcome, errors } = await testHook(hook as never, event, {
    projectDir: at(project),
    options: patterns && { patterns },
  });
  return errors[0] ?? outcome;
}

describe.each([
  ["inside the project", ".", inner],
  ["beside it", ".", "../beside"],
  ["in the temp folder", ".", `${scratch}/wt`],
  ["with relative pointers", ".", "../relative"],
  ["reached through a link", ".", "../link"],
  ["moved by hand", ".", ".trees/moved"],
  ["that is the session's own", inner, inner],
  ["that is the main one, from an inner one", inner, "."],
  ["that is the main one, from a linked one", "../link", "."],
  ["that is a sibling", "../beside", inner],
  ["of a bare repository", "../bare/one", "../bare/two"],
  ["of a project in a subfolder", "apps/web", `${inner}/apps/web`],
  ["beside a project in a subfolder", "apps/web", "../beside/apps/web"],
])("a checkout %s", (_, project, checkout) => {
  const there = (hook: object, call: Parameters<typeof judge>[1], patterns?: string[]) =>
    judge(hook, call, checkout, project, patterns);

  test("has the project's patterns", async () => {
    const calls = [{ write: "migrations/2.sql" }, "rm -r migrations", "sed -i s/a/b/ */1.sql"];
    for (const call of [...calls, { write: "src/migrations/2.sql" }]) {
      const expected = calls.includes(call) ? "deny" : "none";
      expect([call, await there(migrations, call)]).toEqual([call, expected]);
      expect([call, await there(protectFiles, call, ["/migrations/"])]).toEqual([call, expected]);
    }
    expect(await judge(migrations, { write: `${at(checkout)}/migrations/2.sql` }, project, project)).toBe("deny");
    expect(await there(protectFiles, { write: "src/a.ts" }, [".claude/", "worktrees", "x", "beside"])).toBe("none");
    expect(await there(protectFiles, { write: ".claude/settings.json" })).toBe("ask");
  });

  test("has the project's formats", async () => {
    const format = formatHook({ files: ["/docs/*.md"], headings: [{ matcher: "Title" }] });
    expect(await there(format, { write: "docs/a.md" })).toBe("deny");
    expect(await there(format, { write: "src/docs/a.md" })).toBe("none");
  });

  test("keeps its root and its git data, and not what is built", async () => {
    const denied = ["rm -rf ./*", 'rm -rf "$PWD/"', "find . -delete", "rm -rf .git", "rm -f .git", "rm -rf ../*"];
    const passed = ["rm -rf node_modules", "rm -rf src/*", "find . -name '*.pyc' -delete", "find . -empty -delete"];
    for (const line of [...denied, ...passed])
      expect([line, await there(safeShell, line)]).toEqual([line, denied.includes(line) ? "deny" : "none"]);
  });
});

test.each([
  "rm -rf .claude",
  "rm -rf .claude/worktrees",
  "rm -rf .claude/worktrees/*",
  "rm -rf .claude/worktrees/x",
  "rm -rf .claude/*/?/*",
  "rm -rf .cl*",
  "rm -rf .claude/worktrees/*/.git",
  "unlink .claude/worktrees/x/.git",
  "for w in .claude/worktrees/*; do rm -rf $w; done",
  "find .claude/worktrees -mindepth 1 -delete",
  "find .claude/worktrees -maxdepth 1 -mtime +7 -exec rm -rf {} +",
  "find . -name worktrees | xargs rm -rf",
  "find . -path './.claude/*' -delete",
  "rm -rf ../beside",
  "rm -rf ../link/",
  "rm -rf ../group",
  "rm -rf ../*/node_modules",
  `rm -rf ${scratch}`,
  `rm -rf ${scratch}/w*`,
  "cd ../clone && rm -rf node_modules",
  "git worktree remove --force ../beside",
  "git worktree add ../clone; rm -rf ../clone/src",
  "git worktree add ../new; cd ../new; rm -rf *",
  "git -C ../clone worktree add ../new && rm -rf ../new/src",
])("safe-shell denies %s", async (line) => {
  expect(await judge(safeShell, line)).toBe("deny");
});

test.each([
  "cd ../beside && rm -rf node_modules",
  "rm -rf ../group/one/dist shortcut",
  "rm -rf .claude/worktrees/*/node_modules",
  "rm -rf .claude/worktrees/gone .claude/cache",
  "rm -rf *e @(dist|build)/x",
  "find .claude/worktrees -name node_modules -prune -exec rm -rf {} +",
  "find . -path '*/dist/*' -delete",
  "rm -rf vendor/clone/* vendor/theirs vendor/module/*",
  "git worktree remove ../beside",
  "git worktree add -b fix ../new main && cd ../new && rm -rf node_modules",
  'd=$(mktemp -d); git worktree add "$d" && (cd "$d" && npm test); rm -rf "$d"',
])("safe-shell has no opinion on %s", async (line) => {
  expect(await judge(safeShell, line)).toBe("none");
});

test("a bare repository's data, and the folder around it, are no part of the project", async () => {
  for (const line of ["rm -rf ../data/objects", "rm -rf ../notes"])
    expect(await judge(safeShell, line, "../bare/one", "../bare/one")).toBe("deny");
});

test("what is outside a project's subfolder is outside it in a worktree too", async () => {
  expect(await judge(safeShell, "rm -rf src", inner, "apps/web")).toBe("deny");
  expect(await judge(migrations, { write: "migrations/2.sql" }, inner, "apps/web")).toBe("none");
});

test("a submodule and another repository are not worktrees of the project", async () => {
  for (const folder of ["vendor/module", "vendor/clone", "vendor/theirs", "../clone"])
    expect([folder, await judge(migrations, { write: "migrations/2.sql" }, folder)]).toEqual([folder, "none"]);
  expect(await judge(protectFiles, { write: "vendor/module/a" }, ".", ".", ["/vendor/"])).toBe("deny");
});

test("patterns reach a worktree through the folder that holds it, and one that the line adds", async () => {
  for (const line of [
    "mv ../group ../old",
    "rm -r .claude/worktrees",
    "git worktree add ../new && echo x > ../new/migrations/2.sql",
    "git worktree add ../new && cd ../new && { echo x; } > migrations/2.sql",
  ])
    expect([line, await judge(migrations, line)]).toEqual([line, "deny"]);
});

test("a call in a worktree that Claude Code has since removed is judged as it was", async () => {
  const gone = ".claude/worktrees/gone";
  expect(await judge(migrations, { write: "migrations/2.sql" }, gone)).toBe("deny");
  expect(await judge(safeShell, "rm -rf ./*", gone)).toBe("deny");
});

test("protect-files asks before an installed hook changes, going by either checkout's config", async () => {
  write("../beside/.claude/kit.json", JSON.stringify({ hooks: [{ name: "b", file: "guards/b.ts" }] }));
  const verdicts = ["a", "b", "c"].map((name) => judge(protectFiles, { write: `../beside/guards/${name}.ts` }));
  expect(await Promise.all(verdicts)).toEqual(["ask", "ask", "none"]);
});

test("a line gets the same verdict in a worktree as in the main checkout", async () => {
  const name = fc.constantFrom("migrations", "src", "apps", "web", "1.sql", "*", "m*", ".", ".git", ".env");
  const path = fc.array(name, { minLength: 1, maxLength: 3 }).map((names) => names.join("/"));
  const line = fc.tuple(fc.constantFrom("rm -rf", "touch", "echo x >"), path).map((words) => words.join(" "));
  const hook = fc.constantFrom<object>(safeShell, protectFiles, migrations);
  await fc.assert(
    fc.asyncProperty(hook, line, fc.constantFrom(inner, "../relative"), async (one, text, cwd) => {
      expect(await judge(one, text, cwd)).toBe(await judge(one, text, "../clone", "../clone"));
    }),
    { seed: 13, numRuns: 200 },
  );
});
