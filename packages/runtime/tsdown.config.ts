import { defineConfig } from "tsdown";
import { library } from "../../tsdown.base.ts";

export default defineConfig({
  ...library,
  entry: {
    index: "src/index.ts",
    engine: "src/engine/index.ts",
    host: "src/host/index.ts",
    stdio: "src/stdio.ts",
    compiler: "src/loader/compiler.ts",
  },
  // Finding another package would cost a standalone hook more than this file does.
  deps: { alwaysBundle: ["@kit/effects/checkout"], onlyBundle: false },
});
