import { defineConfig } from "tsdown";
import { library } from "../../tsdown.base.ts";

export default defineConfig({
  ...library,
  entry: { index: "src/index.ts", usage: "src/usage/index.ts", tracking: "src/tracking/index.ts" },
});
