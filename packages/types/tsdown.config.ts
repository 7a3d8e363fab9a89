import { defineConfig } from "tsdown";
import { library } from "../../tsdown.base.ts";

// CommonJS declarations, which both kinds of module can import. A second set would split the `Tools` interface in two.
export default defineConfig({ ...library, format: "cjs", entry: ["src/index.ts", "src/codex.ts", "src/config.ts"] });
