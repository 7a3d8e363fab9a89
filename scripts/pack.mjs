// Builds the CLI, packs it into the repository's root, and prints the tarball's path last.
import { execFileSync } from "node:child_process";
import { readFileSync, rmSync } from "node:fs";
import { join } from "node:path";

const root = join(import.meta.dirname, "..");
const cli = join(root, "packages/cli");
const { version } = JSON.parse(readFileSync(join(cli, "package.json"), "utf8"));
const tarball = join(root, `kit-cli-${version}.tgz`);

// A build that comes from the cache leaves an earlier build's files in place.
rmSync(join(cli, "dist"), { recursive: true, force: true });
execFileSync("pnpm", ["run", "workspace:build"], { cwd: root, stdio: ["ignore", 2, 2] });
execFileSync("pnpm", ["pack", "--out", tarball], { cwd: cli, stdio: ["ignore", "pipe", 2] });
console.log(tarball);
