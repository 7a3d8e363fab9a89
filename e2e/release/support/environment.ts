import { execFileSync } from "node:child_process";
import { mkdirSync, realpathSync, symlinkSync, writeFileSync } from "node:fs";
import { delimiter, dirname, join } from "node:path";
import { locate } from "../../../test-support/locate.ts";
import { node20 } from "../../../test-support/node-20.ts";
import { repoDir } from "../../../test-support/packages.ts";

const tool = (name: string) => join(repoDir, "test-support/node_modules/.bin", name);

/** What a machine may need to reach its registry. No credential is among these. */
const NETWORK = ["NODE_EXTRA_CA_CERTS", "SSL_CERT_FILE", "SSL_CERT_DIR", "HTTPS_PROXY", "HTTP_PROXY", "NO_PROXY"];

/**
 * A stranger's environment, but for `HOME`: Node 20, the package managers, and nothing of this workspace. Downloads are
 * cached in `root`, so that the tests share them.
 */
export async function strangersEnvironment(root: string): Promise<Record<string, string>> {
  const pnpm = process.env.npm_execpath;
  if (!pnpm?.includes("pnpm")) throw new Error("Run this through: npm run release:check");
  const bin = join(root, "bin");
  mkdirSync(bin);
  for (const name of ["npm", "npx"]) symlinkSync(realpathSync(locate(name) ?? name), join(bin, name));
  symlinkSync(pnpm, join(bin, "pnpm"));
  // pnpm's shims work only from their own folder, so these are asked for their real paths.
  const ask = (name: string, ...args: string[]) =>
    execFileSync(tool(name), args, { cwd: root, encoding: "utf8" }).trim();
  symlinkSync(ask("bun", "--print", "process.execPath"), join(bin, "bun"));
  symlinkSync(ask("deno", "eval", "console.log(Deno.execPath())"), join(bin, "deno"));
  const yarns = ["yarn@1.22.22", "@yarnpkg/cli-dist@4.19.0"];
  // Both name their program `yarn`, so each gets a name here.
  execFileSync("npm", ["install", "--prefix", "yarns", "--ignore-scripts", "--no-bin-links", ...yarns], { cwd: root });
  for (const [name, from] of Object.entries({ yarn: "yarn", berry: "@yarnpkg/cli-dist" })) {
    const program = join(root, "yarns/node_modules", from, "bin/yarn.js");
    writeFileSync(join(bin, name), `#!/bin/sh\nexec node '${program}' "$@"\n`, { mode: 0o755 });
  }

  const network = Object.entries(process.env).filter(([name]) => NETWORK.includes(name.toUpperCase()));
  return {
    ...(Object.fromEntries(network) as Record<string, string>),
    PATH: [dirname(await node20()), bin, "/usr/bin", "/bin"].join(delimiter),
    CI: "true",
    NO_COLOR: "1",
    npm_config_cache: join(root, "npm-cache"),
    pnpm_config_store_dir: dirname(execFileSync(pnpm, ["store", "path"], { cwd: repoDir, encoding: "utf8" }).trim()),
    BUN_INSTALL_CACHE_DIR: join(root, "bun-cache"),
    DENO_TLS_CA_STORE: "system,mozilla",
    DENO_NO_UPDATE_CHECK: "1",
  };
}

/** An `.npmrc` that takes `@kit` from the local registry alone, and all else from where this machine does. */
export function npmrcFor(localRegistry: string): string {
  const usual = execFileSync("npm", ["config", "get", "registry"], { cwd: "/", encoding: "utf8" }).trim();
  return [`registry=${usual}`, `@kit:registry=${localRegistry}`, "audit=false", "fund=false", ""].join("\n");
}
