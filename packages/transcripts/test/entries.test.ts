import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";

/** The packages that a built file loads before it runs, through its own chunks too. */
function packagesLoadedBy(entry: string): string[] {
  const loaded = new Set([entry]);
  for (const name of loaded) {
    if (!name.startsWith("./")) continue;
    const code = readFileSync(join(import.meta.dirname, "../dist", name), "utf8");
    for (const [, imported = ""] of code.matchAll(/^(?:import|export) (?:.* from )?"(.+)";$/gm)) loaded.add(imported);
  }
  return [...loaded].filter((name) => !/^(?:\.\/|node:)/.test(name)).toSorted();
}

test.each([
  ["./usage.js", []],
  ["./tracking.js", ["atomically", "proper-lockfile"]],
])("%s starts without the schemas, the shell parser or YAML", (entry, packages) => {
  expect(packagesLoadedBy(entry)).toEqual(packages);
});
