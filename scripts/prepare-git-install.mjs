// The `prepare` script. When npm installs this repository from a git URL, it builds the CLI and puts it in `dist`.
// At any other time it does nothing.
import { execFileSync } from "node:child_process";
import { cpSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { delimiter, resolve } from "node:path";

// npm sets this for the `npm install` that it runs in its own temporary clone, and nowhere else.
const { _PACOTE_NO_PREPARE_: packingGitDependency, ...env } = process.env;

if (packingGitDependency) {
  const { packageManager } = JSON.parse(readFileSync("package.json", "utf8"));
  const pnpm = (...args) =>
    execFileSync("npx", ["--yes", packageManager, "--filter", "@kit/cli...", ...args], { env, stdio: "inherit" });
  // Otherwise `pnpm run` would first install the whole workspace, with the clients, Bun and Deno.
  env["pnpm_config_verify_deps_before_run"] = "false";

  // npm has just installed the root's build tools. They are reused, from a folder that pnpm will not empty.
  const tools = resolve("node_modules/.build-tools");
  renameSync("node_modules/.bin", tools);
  env.PATH = [tools, env.PATH].join(delimiter);

  // Only the CLI's development dependencies are wanted, since it bundles them. The others' hold the clients.
  const { devDependencies, ...cli } = JSON.parse(readFileSync("packages/cli/package.json", "utf8"));
  cpSync("packages/cli/package.json", "dist/package.json");
  writeFileSync("packages/cli/package.json", JSON.stringify({ ...cli, dependencies: devDependencies }));
  pnpm("install", "--prod", "--no-frozen-lockfile", "--ignore-scripts");
  cpSync("dist/package.json", "packages/cli/package.json");

  pnpm("run", "build");
  for (const part of ["dist", "templates"]) cpSync(`packages/cli/${part}`, `dist/${part}`, { recursive: true });
}
