import { defineConfig } from "tsdown";
import { library } from "../../tsdown.base.ts";

export default defineConfig({
  ...library,
  entry: { index: "src/index.ts", sync: "src/sync/index.ts", background: "src/sync/background.ts" },
});
