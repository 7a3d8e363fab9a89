import { configDefaults, defineConfig } from "vitest/config";

// pnpm points it at every package that it has installed, which kit would then find when a test runs it in process.
delete process.env.NODE_PATH;

export default defineConfig({
  test: {
    // `npm test` leaves out the files that end in `.e2e.test.ts`.
    include: [
      "{packages,apps}/*/test/**/*.test.ts",
      "packages/clients/src/**/*.test.ts",
      "{e2e,examples}/**/*.test.ts",
    ],
    exclude: [...configDefaults.exclude, "e2e/release/**"],
    typecheck: {
      enabled: true,
      include: ["packages/*/test/**/*.test-d.ts"],
      tsconfig: "tsconfig.type-tests.json",
    },
    // Many tests start real processes, which a busy machine makes slow.
    testTimeout: 120_000,
    maxWorkers: "100%",
    hookTimeout: 120_000,
    // Test the built packages as Node loads them, not as Vite would transform them.
    server: { deps: { external: [/\/packages\/[^/]+\/dist\//] } },
  },
});
