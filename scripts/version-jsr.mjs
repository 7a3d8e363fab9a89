// Changesets versions package.json alone. This gives each JSR manifest its package's version.
import { globSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";

const read = (file) => JSON.parse(readFileSync(file, "utf8"));

for (const file of globSync("packages/*/jsr.json")) {
  const manifest = read(join(dirname(file), "package.json"));
  // JSR takes source, so the private packages that npm gets inside the runtime go there beside it, at its version.
  const { version } = manifest.private ? read("packages/runtime/package.json") : manifest;
  writeFileSync(file, `${JSON.stringify({ ...read(file), version }, undefined, 2)}\n`);
}
