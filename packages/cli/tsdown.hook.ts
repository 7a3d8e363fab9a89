// The hook path is CommonJS with the engine inside, because starting Node's ESM loader costs more than the hooks do.
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import type { Profile } from "@kit/clients";
import type { UserConfig } from "tsdown";
import { findPrivatePackages, library } from "../../tsdown.base.ts";
import { pathInDist, requireFromDist } from "./build/libraries.ts";
import * as aboutFiles from "../effects/src/about-files.ts";
import { CLIENT_NAMES } from "../types/src/config.ts";

const packages = join(import.meta.dirname, "..");
const WINDOWS = join(packages, "shared/src/platform/windows/index.ts");
const output = { codeSplitting: false, comments: false };
// Wrapping a bundle as it loads would copy the whole source.
const wrapped = {
  ...output,
  postBanner: "(function (exports, require, __filename, __dirname, importModule) {",
  postFooter: "})",
};

/** The clients that a launcher is started for. Each has a bundle with the engine, and the others share `wires`. */
const LAUNCHED: readonly string[] = CLIENT_NAMES.filter((name) => {
  const settings = `${packages}/clients/src/${name}/settings.ts`;
  return existsSync(settings) && !readFileSync(settings, "utf8").includes("shimSettings(");
});
const bundleOf = (client: string): string => (LAUNCHED.includes(client) ? client : "wires");

const hookPath: UserConfig = {
  ...library,
  format: "cjs",
  // Less to read and to deserialize on every call. One character beyond ASCII would double the source in memory.
  minify: { codegen: { asciiOnly: true } },
  dts: false,
  outputOptions: output,
  // Built, each of these has its own copy of the private packages.
  alias: {
    "@kit/runtime/engine": `${packages}/runtime/src/engine/index.ts`,
    "@kit/runtime": `${packages}/runtime/src/index.ts`,
    "@kit/checkpoints/looks": `${packages}/checkpoints/src/looks.ts`,
    "@kit/install/stamp": `${packages}/install/src/stamp.ts`,
    "@kit/format/definition": `${packages}/format/src/definition.ts`,
  },
};

/**
 * A bundle that src/hook/boot.ts evaluates, and so hands a stand-in for import(). Of kit's packages it holds those that
 * are `inlined`. The others, and the parser of arguments, it loads from dist when they are needed.
 */
function bundle(name: string, source: string, inlined: RegExp, plugin: object, kind = "hook"): UserConfig {
  const renderChunk = (code: string) =>
    code
      .replaceAll(/(?<=await import\(")(?!node:|@kit\/effects")[^"]+/g, pathInDist)
      .replaceAll("await import(", "await importModule(");
  return {
    ...hookPath,
    entry: { [`${kind}-${name}`]: source },
    outputOptions: wrapped,
    deps: { neverBundle: (id) => /^(?:@kit\/|kit:|citty$)/.test(id) && !inlined.test(id), onlyBundle: false },
    plugins: [
      findPrivatePackages,
      name !== "windows" && withoutWindows,
      { name: "import-through-boot", renderChunk },
      plugin,
      requireFromDist,
    ],
  };
}

const PROFILE_KEYS: Record<keyof Profile, true> = {
  name: true,
  label: true,
  optionsKey: true,
  runsEntriesOf: true,
  events: true,
  hookSettings: true,
  folderVariable: true,
  processName: true,
  sent: true,
};

const OBSERVE = join(packages, "cli/src/hook/observe/index.ts");
const FAILED_CALL = join(packages, "runtime/src/engine/failed-call.ts");
const ON_DEMAND = join(packages, "runtime/src/programs/on-demand.ts");
/** A module whose functions are taken from another bundle when they are called. */
const stub = (from: string, names: string[]): string =>
  names.map((name) => `export const ${name} = (...args) => require("kit:${from}").${name}(...args);`).join("\n");
const ON_DEMAND_STUB = stub("commands", [
  "commandAnswer",
  "isUnrelatedFailure",
  "judgeAsSuccess",
  "runImported",
  "whyNotStarted",
]);
const withoutWindows = {
  name: "without-windows",
  load: (file: string) =>
    file === WINDOWS ? stub("windows", ["findOnWindows", "killTree", "windowsArguments"]) : undefined,
};

/** Keeps only the profiles of the other clients. The rest of one is taken from its own bundle, if it is ever asked for. */
function onlyClient(name: string): object {
  return {
    name: "only-client",
    load(file: string) {
      if (file === ON_DEMAND || file === FAILED_CALL) return ON_DEMAND_STUB;
      if (file === OBSERVE && name) return `export const observe = (given) => require("kit:observe").observe(given);`;
      const other = /\/clients\/src\/([\w-]+)\/wire\.ts$/.exec(file)?.[1];
      if (!other || bundleOf(other) === name) return undefined;
      // A proxy is slow, so it stands behind the profile, which has every key of its own.
      return `import { profile } from "./profile.ts";
        const rest = new Proxy({}, { get: (_, key) => require("kit:${bundleOf(other)}").getClient("${other}")[key] });
        export const wire = { __proto__: rest, ${Object.keys(PROFILE_KEYS)
          .map((key) => `${key}: profile.${key}`)
          .join()} };`;
    },
  };
}

/** Turns the calls with which @kit/effects loads its libraries into ones that are bundled, and still evaluated on demand. */
const bundleLibraries = {
  name: "bundle-libraries",
  transform(code: string) {
    const call =
      /process\.getBuiltinModule\("node:module"\)\.createRequire\(import\.meta\.url\)(?=\(\s*"(?:unbash|tinyglobby)")/g;
    const reader =
      /process\.getBuiltinModule\("node:module"\)\.createRequire\(import\.meta\.url\)\("@kit\/effects\/powershell"\)/;
    const rewritten = code.replace(call, "require").replace(reader, 'require("kit:powershell")');
    return rewritten === code ? undefined : rewritten;
  },
};

/** Two bundles from one build, so that the second takes from the first what they share, such as the parsed line. */
function effectsBundles(): UserConfig {
  const renderChunk = (code: string) => code.replace('require("./hook-effects.cjs")', 'require("kit:effects")');
  const getters = `for (const name of ${JSON.stringify(Object.keys(aboutFiles))})
    Object.defineProperty(exports, name, { enumerable: true, get: () => require("kit:file-effects")[name] });`;
  return {
    ...bundle("effects", "build/effects.ts", /^$/, { ...bundleLibraries, renderChunk }),
    entry: { "hook-effects": "build/effects.ts", "hook-file-effects": "build/file-effects.ts" },
    inputOptions: { preserveEntrySignatures: "allow-extension" },
    outputOptions: {
      ...wrapped,
      codeSplitting: { groups: [{ name: "hook-effects", test: /build[\\/]effects\.ts$/ }] },
      outro: ({ name }) => (name === "hook-effects" ? getters : ""),
    },
  };
}

const ENGINE = /^@kit\/(?:shared|checkpoints|clients|host|runtime|effects\/checkout|install\/stamp|format\/definition)/;

export const hookBundles: UserConfig[] = [
  {
    ...hookPath,
    entry: { hook: "src/hook/boot.ts" },
    deps: { onlyBundle: false },
    define: { CLIENT_NAMES: JSON.stringify(LAUNCHED) },
  },
  ...LAUNCHED.map((name) => bundle(name, "src/hook/main.ts", ENGINE, onlyClient(name))),
  bundle("wires", "src/hook/wires.ts", ENGINE, onlyClient("wires")),
  effectsBundles(),
  bundle("powershell", `${packages}/effects/src/powershell.ts`, /^$/, { name: "whole" }),
  bundle("commands", ON_DEMAND, ENGINE, { name: "whole" }),
  bundle("windows", WINDOWS, ENGINE, { name: "whole" }),
  bundle("observe", OBSERVE, ENGINE, onlyClient("")),
  // The slow look runs in a process of its own, which needs an ordinary module.
  {
    ...hookPath,
    entry: { "hook-prepare": `${packages}/checkpoints/src/record/prepare.ts` },
    deps: { alwaysBundle: /./, onlyBundle: false },
  },
  bundle("guards", "src/hook/guards.ts", /^$/, { name: "whole" }),
  // In a plugin, each of these takes the place of its client's bundle above.
  ...CLIENT_NAMES.filter((name) => existsSync(`${packages}/clients/src/${name}/plugin.ts`)).map((name) =>
    bundle(name, "src/hook/plugin/main.ts", ENGINE, onlyClient(name), "plugin"),
  ),
];
