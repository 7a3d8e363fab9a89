import { cpSync, renameSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { kitDir, Project } from "../../test-support/project.ts";
import { lacksWindowsGit, lacksWine, WindowsMachine } from "../../test-support/wine/machine.ts";

const APP = "C:/Code/My App";
/** A project, with a worktree beside it. */
const files = {
  [`${APP}/.env`]: "SECRET=1",
  [`${APP}/src/a.ts`]: "",
  [`${APP}/keys (old)/a.key`]: "k",
  [`${APP}/migrations/1.sql`]: "",
  [`${APP}/.git/worktrees/tree/commondir`]: "../..",
  [`${APP}/.git/worktrees/tree/gitdir`]: "C:/Code/tree/.git",
  "C:/Code/tree/.git": `gitdir: ${APP}/.git/worktrees/tree`,
};

/** The last four have the short names that Wine gives. */
const ROWS = String.raw`
  deny Write .env
  deny Write c:\CODE\My App\.ENV
  deny Write .env. .
  deny Write .env::$DATA
  deny Write \\?\C:\Code\My App\.env
  deny Write ..\other\x.pem
  none Write src\a.ts
  none Write .env.example
  deny Write migrations\1.sql
  deny Write c:/code/my app/MIGRATIONS/new.sql
  deny Write /c/Code/My App/migrations/1.sql
  deny Write \Code\My App\migrations\1.sql
  deny Write C:migrations\1.sql
  deny Write C:\Code\tree\migrations\1.sql
  none Write ..\other\migrations\1.sql
  none Write Z:\Code\My App\migrations\1.sql
  ask  Write .CLAUDE\Settings.json
  ask  Write ~\.claude\settings.json
  deny Read  c:\code\my app\.Env
  deny Read  ~\.ssh\id_rsa
  none Read  src\a.ts
  deny Bash  echo x > '/c/Code/My App/.env'
  deny Bash  cd /c/code && echo x > 'my app\migrations\2.sql'
  deny Bash  rm 'C:\Code\My App\keys (old)\'*
  deny Bash  rm -r 'keys (old)'
  deny Bash  cat ~/.ssh/id_rsa
  deny Bash  cat .e*
  deny Bash  grep -r SECRET 'C:\Code\My App'
  ask  Bash  ls ~/.claude/kit/checkpoints
  deny Bash  rm -rf /c/Windows
  deny Bash  rm -rf ~/AppData
  deny Bash  rm -rf 'c:\code\MY APP'
  deny Bash  rm -rf /c/Code/tree
  deny Bash  rm -rf .GIT
  none Bash  rm -rf 'c:\code\MY APP\src' /c/Code/tree/dist /tmp/build
  none Bash  ls 2>nul >/dev/null
  deny Write ENV~~3EE
  deny Read  ENV~~3EE
  deny Write MIGR~0IQ\new.sql
  deny Bash  rm -rf GIT~~IBP`
  .split("\n")
  .slice(1)
  .map((row) => /(\w+) +(\w+) +(.*)/.exec(row)!.slice(1));

/** Runs a script of this folder on Windows' Node, where it can import the built libraries. */
async function runScript(project: Project, name: string) {
  cpSync(join(kitDir, "dist"), project.path("node_modules"), { recursive: true });
  renameSync(project.path("node_modules/packages"), project.path("node_modules/@kit"));
  project.write({ "node_modules/package.json": `{ "type": "module" }` });
  cpSync(join(import.meta.dirname, name), project.path(name));
  const { code, stderr } = await (await WindowsMachine.start(project)).exec("node.exe", [name]);
  expect({ code, stderr }).toMatchObject({ code: 0 });
}

test.skipIf(lacksWine())("the guards know a file by any of its Windows names", { timeout: 300_000 }, async () => {
  const calls = ROWS.map((row) => row.slice(1));
  const project = new Project({ "calls.json": JSON.stringify({ files, calls, cwd: APP.replaceAll("/", "\\") }) });
  await runScript(project, "judge-paths.mjs");
  const outcomes = JSON.parse(project.read("outcomes.json")) as string[];
  expect(calls.map((call, at) => [outcomes[at], ...call])).toEqual(ROWS);
});

test.skipIf(lacksWindowsGit())("a turn is seen and undone on Windows", { timeout: 300_000 }, async () => {
  const project = new Project();
  await runScript(project, "undo-turn.mjs");
  const { before, ...result } = JSON.parse(project.read("undone.json")) as { before: string[] };
  expect(result).toEqual({
    changes: [
      "edit .env",
      "create Case.txt",
      "delete case.txt",
      "delete gone.txt",
      "edit locked.txt",
      "delete moved.txt",
      "create new/moved.txt",
      "edit src/crlf.txt",
      "edit é.txt",
    ],
    diffs: expect.arrayContaining(["secret", "src/crlf.txt"]),
    left: [],
    after: before,
  });
});
