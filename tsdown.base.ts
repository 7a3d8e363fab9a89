import type { UserConfig } from "tsdown";

/** What every package's build shares. A package adds its entries. */
export const library: UserConfig = {
  format: "esm",
  platform: "node",
  target: "node20.19",
  fixedExtension: false,
  dts: { generator: "oxc" },
};
