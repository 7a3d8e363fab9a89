import { existsSync, mkdirSync, readdirSync, readFileSync, symlinkSync } from "node:fs";
import { dirname, join } from "node:path";

export const repoDir = join(import.meta.dirname, "..");

export const tsc = join(repoDir, "node_modules/.bin/tsc");

/** Relative to the repository. */
export const workspaceFolders = readdirSync(join(repoDir, "packages"))
  .map((name) => `packages/${name}`)
  .filter((folder) => existsSync(join(repoDir, folder, "package.json")));

/** The packages that are published. */
export const packageFolders = workspaceFolders.filter(
  (folder) => !JSON.parse(readFileSync(join(repoDir, folder, "package.json"), "utf8")).private,
);

/** Makes the built `@kit/*` packages, zod, the MCP SDK, vitest and Node's types importable in a folder. */
export function linkPackages(dir: string) {
  const folders = [
    ...packageFolders,
    "packages/schemas/node_modules/zod",
    "packages/bridge/node_modules/@modelcontextprotocol/sdk",
    "node_modules/vitest",
    "node_modules/@types/node",
  ];
  for (const folder of folders) {
    const { name } = JSON.parse(readFileSync(join(repoDir, folder, "package.json"), "utf8"));
    const link = join(dir, "node_modules", name);
    mkdirSync(dirname(link), { recursive: true });
    symlinkSync(join(repoDir, folder), link);
  }
}
