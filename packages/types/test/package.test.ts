import { spawnSync } from "node:child_process";
import { cpSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { afterAll, beforeAll, expect, test } from "vitest";

const here = (path: string) => fileURLToPath(new URL(path, import.meta.url));
const oldest = here("../node_modules/typescript-5.0/bin/tsc");
const current = here("../../../node_modules/typescript/bin/tsc");

const project = mkdtempSync(join(tmpdir(), "kit-types-"));

beforeAll(() => {
  for (const part of ["package.json", "dist"]) {
    cpSync(here(`../${part}`), join(project, "node_modules/@kit/types", part), { recursive: true });
  }
  cpSync(here("fixtures/consumer.ts.txt"), join(project, "hook.ts"));
  writeFileSync(join(project, "package.json"), JSON.stringify({ type: "module" }));
});

afterAll(() => rmSync(project, { recursive: true }));

test.each([
  { compiler: "5.0", tsc: oldest, module: "esnext", moduleResolution: "node" },
  { compiler: "5.0", tsc: oldest, module: "nodenext", moduleResolution: "nodenext" },
  { compiler: "current", tsc: current, module: "nodenext", moduleResolution: "nodenext" },
  { compiler: "current", tsc: current, module: "esnext", moduleResolution: "bundler" },
])(
  "the built package compiles alone, and an added tool reaches both entries ($compiler, $moduleResolution)",
  ({ tsc, module, moduleResolution }) => {
    const compilerOptions = {
      module,
      moduleResolution,
      target: "es2020",
      lib: ["es2020"],
      types: [],
      strict: true,
      noEmit: true,
    };
    writeFileSync(join(project, "tsconfig.json"), JSON.stringify({ compilerOptions, files: ["hook.ts"] }));
    const { status, stdout, stderr } = spawnSync(process.execPath, [tsc, "-p", project], { encoding: "utf8" });
    expect({ status, output: stdout + stderr }).toEqual({ status: 0, output: "" });
  },
);
