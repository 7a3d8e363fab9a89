import { bashEvent, testHook } from "@kit/testing";
import { expect, test } from "vitest";
import { Project } from "../../../../test-support/project.ts";
import packageManager from "../../templates/package-manager.ts";

const FILES = {
  ".git/HEAD": "",
  "pnpm-lock.yaml": "",
  "uv.lock": "",
  "packages/web/package.json": "{}",
  "my site/package-lock.json": "",
  "berry/package.json": '\uFEFF{ "packageManager": "yarn@4.1.0" }',
  "berry/package-lock.json": "",
  "berry/.yarnrc.yml": "",
  "both/yarn.lock": "",
  "both/bun.lock": "",
  "api/poetry.lock": "",
  "jobs/pdm.lock": "",
  "old/Pipfile.lock": "",
  "trees/fix/.git": "gitdir: elsewhere",
};

/** The command that each line is told to run instead. */
const CASES: Record<string, string | undefined> = {
  "npm install": "pnpm install",
  "npm ci": "pnpm install --frozen-lockfile",
  yarn: "pnpm install",
  "cd packages/web && npm i -D 'a@>1' b": "pnpm add -D 'a@>1' b",
  "npm -w web uninstall a": "pnpm --filter web remove a",
  "yarn workspace web add a": "pnpm --filter web add a",
  "corepack yarn@1 add a": "pnpm add a",
  "git worktree add ../new && cd ../new && bun install": "pnpm install",
  "pnpm -C 'my site' add a": "npm install a",
  "cd berry && npm update a": "yarn up a",
  "python3 -m pip install requests": "uv add requests",
  "pip install -e '.[dev]'": "uv sync",
  "pip install -r requirements.txt": "uv sync",
  ".venv/bin/pip3 uninstall -y a": "uv remove a",
  "poetry update a": "uv sync --upgrade-package a",
  "cd api && uv add --dev pytest": "poetry add --group dev pytest",
  "cd api && uv pip install a": "poetry add a",
  "uv --directory jobs lock": "pdm lock",
  "cd old; pip install a": "pipenv install a",
  "pnpm add a && uv add b && uv pip install c": undefined,
  "npm --prefix 'my site' ci": undefined,
  "npm i -g a; yarn global add a; npm i --location=global a; pip install --user a": undefined,
  "npm view a; npm ls; npm audit; yarn -v; yarn why a; pip list; poetry show": undefined,
  "npx a; npm exec a; bunx a; uvx a; pipx install a; cd api; uv tool install a": undefined,
  "npm install --dry-run; npm install --help; echo npm install": undefined,
  "npm test; npm run build; bun run a.ts": undefined,
  "pip install -U pip uv": undefined,
  "/opt/env/bin/pip install a; . /opt/env/bin/activate; pip install a": undefined,
  "cd both && npm install": undefined,
  "cd trees/fix && npm install": undefined,
  "git clone url new && cd new && npm install": undefined,
  'cd "$DIR" && npm install': undefined,
  "docker exec web npm install": undefined,
};

async function advice(line: string, cwd: string, options = {}): Promise<string | undefined> {
  const { outcome, errors, reason } = await testHook(packageManager, bashEvent(line, { cwd }), { options });
  expect(errors).toEqual([]);
  return outcome === "none" ? undefined : `${outcome}: ${reason?.split("instead: ")[1]}`;
}

test("another manager is denied, with the command to run instead", async () => {
  const { dir } = new Project(FILES);
  for (const [line, instead] of Object.entries(CASES))
    expect.soft(await advice(line, dir), line).toBe(instead && `deny: ${instead}`);
});

test("scripts are held on request", async () => {
  const { dir } = new Project(FILES);
  expect(await advice("npm test", dir, { scripts: true })).toBe("deny: pnpm run test");
  expect(await advice("npm run build -- --watch", dir, { scripts: true })).toBe("deny: pnpm run build --watch");
  expect(await advice("bun run a.ts", dir, { scripts: true })).toBeUndefined();
});
