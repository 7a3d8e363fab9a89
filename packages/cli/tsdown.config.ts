import { defineConfig } from "tsdown";
import { library } from "../../tsdown.base.ts";

export default defineConfig([
  { ...library, entry: { bin: "src/bin.ts" }, dts: false },
  // The hook path is CommonJS with the engine inside, because starting Node's ESM loader costs more than the hooks do.
  {
    ...library,
    entry: { hook: "src/hook/main.ts" },
    format: "cjs",
    dts: false,
    deps: { alwaysBundle: [/^@kit\/runtime/, "@kit/install/stamp"], onlyBundle: false },
    outputOptions: { codeSplitting: false, comments: false },
  },
]);
