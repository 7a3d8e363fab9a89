import { defineConfig } from "tsdown";
import { library } from "../../tsdown.base.ts";

export default defineConfig({
  ...library,
  entry: {
    index: "src/index.ts",
    engine: "src/engine/index.ts",
    host: "src/log/index.ts",
    compiler: "src/loader/compiler.ts",
  },
});
