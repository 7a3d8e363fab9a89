import { defineConfig } from "tsdown";
import { library } from "../../tsdown.base.ts";

// Built apart, because `deno publish` cannot follow one declaration file's import of another.
export default defineConfig(
  ["src/index.ts", "src/checkout.ts", "src/credentials.ts", "src/powershell.ts"].map((entry) => ({
    ...library,
    entry,
  })),
);
