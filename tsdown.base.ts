import { createRequire } from "node:module";
import type { UserConfig } from "tsdown";

/**
 * The private packages are built into each package that uses them, as far as it does. So is one file of
 * `@kit/effects`, since finding another package would cost a standalone hook more than that file does.
 */
const INLINED = /^@kit\/(?:shared|clients|host|effects\/checkout)/;

/** Finds the private packages by their folders, because an install from git links no development dependency. */
export const findPrivatePackages = {
  name: "find-private-packages",
  resolveId(id: string): string | undefined {
    const name = /^@kit\/(shared|clients|host)\b/.exec(id)?.[1];
    return name && createRequire(new URL(`packages/${name}/package.json`, import.meta.url)).resolve(id);
  },
};

/** What every package's build shares. A package adds its entries. */
export const library: UserConfig = {
  format: "esm",
  platform: "node",
  target: "node20.19",
  fixedExtension: false,
  dts: { generator: "oxc" },
  // Any other package that inlined code needs must be a dependency.
  deps: { alwaysBundle: [INLINED], onlyBundle: [] },
  plugins: [findPrivatePackages],
};
