import { readFileSync } from "node:fs";
import { join, posix, sep } from "node:path";
import { FORWARDS_TO } from "@kit/shared";

interface Manifest {
  name: string;
  types?: string;
  typesVersions?: Record<string, Record<string, string[]>>;
  exports?: Record<string, string | Record<string, string>>;
  bin?: Record<string, string>;
}

/** `declare module` adds only to a file that something imports, and kit's real packages do not import these. */
const OPEN_TO_ADDITIONS = 'import "@kit/types";\nimport "@kit/types/codex";\n';
const KEPT = new Set(["name", "version", "type", "sideEffects", "types", "typesVersions", "exports"]);

/**
 * The files of a package that hands each of its entries on to the real one in `folder`, for Node, TypeScript and the
 * launchers alike. `way` leads there from the new package, and may be absolute.
 */
export function forwardingPackage(folder: string, way: string): Record<string, string> {
  const manifest = JSON.parse(readFileSync(join(folder, "package.json"), "utf8")) as Manifest;
  const target = way.replaceAll(sep, "/");
  const files = entriesOf(manifest).map((file): [string, string] => {
    const up = target.startsWith("../") ? "../".repeat(file.split("/").length - 1) : "";
    return [file, forwardingText(manifest, file, `${up}${target}/${file}`)];
  });
  const kept = Object.fromEntries(Object.entries(manifest).filter(([key]) => KEPT.has(key)));
  return {
    [FORWARDS_TO]: `${target}\n`,
    "package.json": `${JSON.stringify(kept, undefined, 2)}\n`,
    ...Object.fromEntries(files),
  };
}

function entriesOf({ types = "", typesVersions = {}, exports = {}, bin }: Manifest): string[] {
  return [
    types,
    ...Object.values(typesVersions).flatMap((paths) => paths["*"]?.map((path) => path.replace("*", types)) ?? []),
    ...Object.values(exports).flatMap((to) => (typeof to === "string" ? [] : Object.values(to))),
    ...(bin ? [...Object.values(bin), "dist/hook.cjs"] : []),
  ].flatMap((file) => (file ? posix.normalize(file) : []));
}

function forwardingText({ name, bin }: Manifest, file: string, path: string): string {
  // Node's types are declarations of globals and modules, and have nothing to export.
  if (name.startsWith("@types/")) return `/// <reference path=${JSON.stringify(path)} />\n`;
  if (/\.d\.c?ts$/.test(file)) {
    const code = JSON.stringify(path.replace(/\.d\.(c?)ts$/, ".$1js"));
    return `${name === "@kit/types" ? "" : OPEN_TO_ADDITIONS}export * from ${code};\n`;
  }
  if (file.endsWith(".cjs")) return bin ? hookProgram(path) : `module.exports = require(${JSON.stringify(path)});\n`;
  // An import names a URL.
  const url = path.replace(/^(?=\w:)/, "/").replaceAll(/[%#?\\]/g, encodeURIComponent);
  return `export * from ${JSON.stringify(url)};\n`;
}

/** A project may have committed a launcher that does not read `forwards-to`. It starts this, even if kit is gone. */
function hookProgram(path: string): string {
  return `\
process.argv[1] = require("node:path").resolve(__dirname, ${JSON.stringify(path)});
if (require("node:fs").existsSync(process.argv[1])) require(process.argv[1]);
else {
  console.error("kit is no longer at " + process.argv[1] + ", so its hooks cannot run. Run: kit install");
  process.exit(["PreToolUse", "PreSkillShellCommand"].includes(process.argv[4]) ? 2 : 1);
}
`;
}
