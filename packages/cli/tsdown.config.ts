// The CLI has no dependencies: all that it runs is in dist, which docs/internals/architecture.md describes.
import { createRequire } from "node:module";
import { join } from "node:path";
import { defineConfig } from "tsdown";
import { findPrivatePackages, library } from "../../tsdown.base.ts";
import { copyDeclarations } from "./build/declarations.ts";
import { bundleLibraries, libraryEntries, requireFromDist } from "./build/libraries.ts";
import { listLicences } from "./build/licences.ts";
import { recordBuild } from "./build/record-build.ts";
import { hookBundles } from "./tsdown.hook.ts";

const tsMorph = createRequire(`${import.meta.dirname}/../mcp-codegen/`).resolve("ts-morph");
/** The packages whose licences are listed besides those of the main bundle. */
const typed = new Set([tsMorph, createRequire(tsMorph).resolve("@ts-morph/common")].map((file) => join(file, "../..")));

export default defineConfig([
  {
    ...library,
    entry: {
      bin: "src/bin.ts",
      worker: "src/worker.ts",
      "shim-host": "src/shim-host.ts",
      "ui-inspect": "src/ui/inspect.ts",
      ...libraryEntries,
    },
    dts: false,
    // Names are kept for stack traces.
    minify: { mangle: { keepNames: true } },
    report: false,
    outputOptions: { comments: false },
    // The usual entries of these two load their own files in ways that a bundler cannot follow.
    alias: { jiti: "jiti/static", "jsonc-parser": "jsonc-parser/lib/esm/main.js" },
    // A native program, for one platform. The interactive rig says how to get it.
    deps: { neverBundle: ["@lydell/node-pty"], onlyBundle: false },
    plugins: [
      findPrivatePackages,
      requireFromDist,
      bundleLibraries,
      copyDeclarations(typed),
      listLicences(typed),
      recordBuild,
    ],
    copy: [{ from: "../../apps/inspector/dist", to: "dist", rename: "inspector" }],
  },
  // It is CommonJS, and TypeScript inside it needs `require` and `__filename`.
  {
    ...library,
    entry: { "ts-morph": tsMorph },
    format: "cjs",
    dts: false,
    minify: true,
    report: false,
    outputOptions: { comments: false },
    deps: { alwaysBundle: /./, onlyBundle: false },
  },
  ...hookBundles,
]);
