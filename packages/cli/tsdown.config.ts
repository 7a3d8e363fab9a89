import { defineConfig, type UserConfig } from "tsdown";
import { library } from "../../tsdown.base.ts";

const hookOutput = { codeSplitting: false, comments: false };

// The hook path is CommonJS with the engine inside, because starting Node's ESM loader costs more than the hooks do.
const hookPath: UserConfig = {
  ...library,
  format: "cjs",
  // Less to read and to deserialize on every call. One character beyond ASCII would double the source in memory.
  minify: { codegen: { asciiOnly: true } },
  dts: false,
  outputOptions: hookOutput,
};

/** Turns the calls with which @kit/effects loads its libraries into ones that are bundled, and still evaluated on demand. */
const bundleLibraries = {
  name: "bundle-libraries",
  transform(code: string) {
    const call =
      /process\.getBuiltinModule\("node:module"\)\.createRequire\(import\.meta\.url\)(?=\("(?:unbash|tinyglobby)"\))/g;
    return code.search(call) < 0 ? undefined : code.replace(call, "require");
  },
};

/** A bundle that src/hook/boot.ts evaluates, and so hands a stand-in for import(). */
function bundle(name: string, source: string, packages: RegExp): UserConfig {
  const renderChunk = (code: string) => code.replaceAll("await import(", "await importModule(");
  return {
    ...hookPath,
    entry: { [name]: source },
    // Wrapping it as it loads would copy the whole source.
    outputOptions: {
      ...hookOutput,
      postBanner: "(function (exports, require, __filename, __dirname, importModule) {",
      postFooter: "})",
    },
    deps: { alwaysBundle: [packages], onlyBundle: false },
    plugins: [{ name: "import-through-boot", renderChunk }, bundleLibraries],
  };
}

export default defineConfig([
  {
    ...library,
    entry: {
      bin: "src/bin.ts",
      installation: "src/installation.ts",
      readers: "src/readers.ts",
      worker: "src/worker.ts",
      "ui-inspect": "src/ui/inspect.ts",
    },
    dts: false,
    copy: [{ from: "../../apps/inspector/dist", to: "dist", rename: "inspector" }],
  },
  {
    ...hookPath,
    entry: { hook: "src/hook/boot.ts" },
    deps: { alwaysBundle: [/^@kit\/(bridge\/relay|runtime\/stdio)/], onlyBundle: false },
  },
  bundle("hook-main", "src/hook/main.ts", /^@kit\/(runtime|install\/stamp|format\/definition)/),
  bundle("hook-effects", "src/hook/effects.ts", /^(@kit\/effects|unbash|tinyglobby)/),
]);
