import { defineConfig } from "tsdown";
import { library } from "../../tsdown.base.ts";
import { hookBundles } from "./tsdown.hook.ts";

export default defineConfig([
  {
    ...library,
    entry: {
      bin: "src/bin.ts",
      worker: "src/worker.ts",
      "ui-inspect": "src/ui/inspect.ts",
    },
    dts: false,
    copy: [{ from: "../../apps/inspector/dist", to: "dist", rename: "inspector" }],
  },
  ...hookBundles,
]);
