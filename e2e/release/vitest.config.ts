import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    root: import.meta.dirname,
    globalSetup: "support/publish.ts",
    // Each test downloads and installs packages.
    testTimeout: 900_000,
    hookTimeout: 120_000,
    maxWorkers: "100%",
    server: { deps: { external: [/\/packages\/[^/]+\/dist\//] } },
  },
});
