// The @kit libraries travel inside the CLI. Their code is bundled into dist with the CLI's own, and each has a folder
// in dist/packages that makes it a package again, for editors and test runners.
import { readdirSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import type { Rolldown } from "tsdown";

export interface Manifest {
  name: string;
  version: string;
  license?: string;
  type?: string;
  types?: string;
  typesVersions?: Record<string, Record<string, string[]>>;
  exports?: Record<string, string | { types?: string; default?: string; import?: { types?: string } }>;
}

export function manifestOf(folder: string): Manifest {
  return JSON.parse(readFileSync(join(folder, "package.json"), "utf8")) as Manifest;
}

const packages = join(import.meta.dirname, "../..");

/** Every published library but session, which needs the Agent SDK's native program. */
const LIBRARIES: { folder: string; manifest: Manifest }[] = [
  "bridge",
  "checkpoints",
  "effects",
  "format",
  "install",
  "mcp-codegen",
  "runtime",
  "schemas",
  "testing",
  "transcripts",
  "types",
].map((name) => ({ folder: join(packages, name), manifest: manifestOf(join(packages, name)) }));

/** What each library exports: the name to import, and its files in the package. */
export const EXPORTS: { specifier: string; folder: string; code: string; types: string }[] = LIBRARIES.flatMap(
  ({ folder, manifest }) =>
    Object.entries(manifest.exports ?? {}).flatMap(([path, to]) =>
      typeof to === "string"
        ? []
        : { specifier: manifest.name + path.slice(1), folder, code: to.default!, types: to.types! },
    ),
);

/** Other packages that are loaded on demand by name, each with a library that depends on it. */
const ON_DEMAND = { unbash: "effects", tinyglobby: "effects", "smol-toml": "install", citty: "runtime" };

const entryName = (specifier: string): string => specifier.replace("@", "").replaceAll("/", "-");
const ESM = EXPORTS.filter(({ code }) => code.endsWith(".js"));
const ENTRIES = new Set([...ESM.map(({ specifier }) => specifier), ...Object.keys(ON_DEMAND)]);

export const libraryEntries: Record<string, string> = Object.fromEntries([
  ...ESM.map(({ specifier, folder, code }) => [entryName(specifier), join(folder, code)]),
  ...Object.keys(ON_DEMAND).map((name) => [name, `on-demand:${name}`]),
  ["background", join(packages, "mcp-codegen/dist/background.js")],
]) as Record<string, string>;

/** Where a file in dist finds what it would have asked for by name. */
export function pathInDist(specifier: string): string {
  if (ENTRIES.has(specifier)) return `./${entryName(specifier)}.js`;
  if (specifier === "ts-morph") return "./ts-morph.cjs";
  if (/^@kit\/[\w-]+\/package\.json$/.test(specifier)) return specifier.replace("@kit", "./packages");
  throw new Error(`"${specifier}" is loaded at run time, but is not in the CLI. Add it to ${import.meta.filename}`);
}

const REQUIRED_BY_NAME =
  /(?<=(?:createRequire\(import\.meta\.url\)(?:\.resolve)?|\bnativeRequire)\(\s*")(?!node:|\.)[^"]+/g;

/** Points the calls that load a package at run time to its file in dist. */
export const requireFromDist: Rolldown.Plugin = {
  name: "require-from-dist",
  transform: {
    filter: { code: /createRequire|nativeRequire/, id: { exclude: /node_modules/ } },
    handler: (code) => code.replace(REQUIRED_BY_NAME, pathInDist),
  },
};

export const bundleLibraries: Rolldown.Plugin = {
  name: "bundle-libraries",
  resolveId: { filter: { id: /^on-demand:/ }, handler: (id) => `\0${id}` },
  load: {
    filter: { id: /on-demand:/ },
    async handler(id) {
      const name = id.split(":")[1] as keyof typeof ON_DEMAND;
      const found = await this.resolve(name, join(packages, ON_DEMAND[name], "package.json"));
      return `export * from ${JSON.stringify(found?.id)};`;
    },
  },
  generateBundle() {
    const emit = (folder: string, file: string, source: string): void =>
      void this.emitFile({ type: "asset", fileName: join("packages", basename(folder), file), source });
    const LEFT_OUT = /ependencies$|^(?:scripts|files)$/;
    for (const { folder, manifest } of LIBRARIES) {
      const kept = Object.entries(manifest).filter(([key]) => !LEFT_OUT.test(key));
      emit(folder, "package.json", `${JSON.stringify(Object.fromEntries(kept), null, 2)}\n`);
    }
    for (const { specifier, folder, code } of ESM)
      emit(folder, code, `export * from "../../../${entryName(specifier)}.js";\n`);
    // @kit/types is CommonJS and needs no other package, so it goes as it is.
    const types = join(packages, "types");
    for (const file of readdirSync(join(types, "dist")).filter((name) => name.endsWith(".cjs")))
      emit(types, `dist/${file}`, readFileSync(join(types, "dist", file), "utf8"));
  },
};
