import { globSync, readFileSync } from "node:fs";
import { isBuiltin } from "node:module";
import { dirname, join } from "node:path";
import { CLIENTS } from "@kit/clients";
import ts from "typescript";
import { expect, test } from "vitest";
import { repoDir, workspaceFolders } from "../test-support/packages.ts";

const read = (file: string) => readFileSync(join(repoDir, file), "utf8");

/** The manual's table of packages, top to bottom, with what each may use. */
const rows = Array.from(
  read("docs/internals/architecture.md").matchAll(/^\| `@kit\/([\w-]+)` +\|.*\|(.*)\|$/gm),
  (row) => ({
    name: row[1]!,
    uses: row[2]!.match(/[\w-]+/g) ?? [],
  }),
);

const workspaces = [...workspaceFolders, "apps/inspector"].map((folder) => {
  const manifest = JSON.parse(read(`${folder}/package.json`));
  const imports = globSync(`${folder}/{src,templates}/**/*.{ts,tsx}`, {
    cwd: repoDir,
    exclude: ["**/*.test.ts"],
  }).flatMap((file) =>
    ts.preProcessFile(read(file), true, true).importedFiles.map(({ fileName }) => ({ file, specifier: fileName })),
  );
  return { name: manifest.name.replace("@kit/", "") as string, folder, manifest, imports };
});

test("the manual lists every package, each below those that it uses", () => {
  expect(rows.map(({ name }) => name).sort()).toEqual(workspaces.map(({ name }) => name).sort());
  for (const [index, { name, uses }] of rows.entries()) {
    const above = rows.slice(0, index).map((row) => row.name);
    expect({ name, upward: uses.filter((used) => !above.includes(used)) }).toEqual({ name, upward: [] });
  }
});

test.for(workspaces)("$name imports what the manual says, through public entries", ({ name, folder, imports }) => {
  const used = imports.flatMap(({ specifier }) => /^@kit\/([\w-]+)/.exec(specifier)?.[1] ?? []);
  const others = new Set(used.filter((other) => other !== name));
  expect(others).toEqual(new Set(rows.find((row) => row.name === name)?.uses));

  const leaves = imports.filter(
    ({ file, specifier }) => specifier.startsWith(".") && !join(dirname(file), specifier).startsWith(`${folder}/`),
  );
  expect(leaves).toEqual([]);
});

// The CLI has all that it imports built in.
test.for(workspaces.filter(({ name, manifest }) => !manifest.private && name !== "cli"))(
  "$name imports nothing that its users would lack",
  ({ manifest, imports }) => {
    const present = [manifest.name, ...Object.keys({ ...manifest.dependencies, ...manifest.peerDependencies })];
    const lacking = imports.filter(
      ({ file, specifier }) =>
        !specifier.startsWith(".") &&
        // The types of a program that the user brings are needed only to build.
        (specifier.startsWith("@kit/") || !new RegExp(`^import type .* from "${specifier}"`, "m").test(read(file))) &&
        !isBuiltin(specifier) &&
        // Those are built in, and the build fails if they need a package that this one lacks.
        !workspaces.some((other) => other.manifest.private && specifier.startsWith(other.manifest.name)) &&
        !present.some((name) => `${specifier}/`.startsWith(`${name}/`)),
    );
    expect(lacking).toEqual([]);
  },
);

test.for(workspaces)("$name's folders import one another one way", ({ folder, manifest, imports }) => {
  const folderOf = (file: string) => new RegExp(`^${folder}/src/([^/]+)/`).exec(file)?.[1];
  // A public entry may gather from anywhere, and types leave no trace at run time.
  const isEntry = (file: string) =>
    file.endsWith(`/src/${folderOf(file)}/index.ts`) && `./${folderOf(file)}` in (manifest.exports ?? {});
  const isValue = (file: string, specifier: string) =>
    read(file)
      .split(";")
      .some((statement) => statement.includes(`"${specifier}"`) && !/^(?:import|export) type /m.test(statement));
  let edges = imports
    .filter(({ file, specifier }) => specifier.startsWith(".") && !isEntry(file) && isValue(file, specifier))
    .map(({ file, specifier }) => ({ file, from: folderOf(file), to: folderOf(join(dirname(file), specifier)) }))
    .filter(({ from, to }) => from && to && from !== to);

  // Take away the edges into folders that import nothing. What is left at the end leads into a cycle.
  for (let before = Infinity; edges.length < before;) {
    before = edges.length;
    const importers = new Set(edges.map(({ from }) => from));
    edges = edges.filter(({ to }) => importers.has(to));
  }
  expect(edges).toEqual([]);
});

test("only a client's own folder, the list and the native types name a client", () => {
  const names = CLIENTS.map(({ name }) => name).join("|");
  const mayName = new RegExp(
    `^packages/(?:clients/src/(?:${names}|list\\.ts|lookup\\.ts|contract\\.ts)|types/|schemas/|runtime/src/authoring/event-types)`,
  );
  const files = globSync("{packages,apps}/*/{src,templates}/**/*.{ts,tsx}", { cwd: repoDir });
  const inCode = new RegExp(`^(?! \\*).*"(?:${names})"`, "m");
  expect(files.filter((file) => !mayName.test(file) && inCode.test(read(file)))).toEqual([]);
});
