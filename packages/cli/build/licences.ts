import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import type { Rolldown } from "tsdown";
import { manifestOf } from "./libraries.ts";

/** Writes dist/LICENSES.md, for the packages that were bundled and for those in the folders `others`. */
export function listLicences(others: ReadonlySet<string>): Rolldown.Plugin {
  return {
    name: "list-licences",
    generateBundle(_options, bundle) {
      const bundled = Object.values(bundle)
        .flatMap((file) => (file.type === "chunk" ? file.moduleIds : []))
        .flatMap((id) => /^[^\0].*[\\/]node_modules[\\/](?:@[^\\/]+[\\/])?[^\\/]+/.exec(id)?.[0] ?? []);
      const sections = new Set([...new Set([...bundled, ...others])].map(sectionOf).toSorted());
      const own = readFileSync(join(import.meta.dirname, "../../../LICENSE"), "utf8");
      const source = [`# kit\n\n${own}`, "# The packages that are built into it\n", ...sections].join("\n");
      this.emitFile({ type: "asset", fileName: "LICENSES.md", source });
    },
  };
}

function sectionOf(folder: string): string {
  const { name, version, license } = manifestOf(folder);
  const files = readdirSync(folder).filter((file) => /^(?:licen[cs]e|notice)/i.test(file));
  const texts = files.map((file) => `\n${readFileSync(join(folder, file), "utf8").replaceAll("\r", "").trim()}\n`);
  return `## ${name} ${version} (${license})\n${texts.join("")}`;
}
