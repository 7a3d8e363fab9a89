// Every call reads these files, so each has a budget. One that must grow needs `npm run bench` to agree.
import { readFileSync } from "node:fs";
import { isBuiltin } from "node:module";
import { runInThisContext } from "node:vm";
import { PLUGIN_FORMATS, SETTINGS } from "@kit/clients/settings";
import * as effects from "@kit/effects";
import { expect, test } from "vitest";

const BUDGETS = [
  ["hook", 3_000],
  ["hook-commands", 20_000],
  ["hook-effects", 195_000],
  ["hook-file-effects", 128_000],
  ["hook-guards", 25_000],
  ["hook-observe", 58_000],
  ["hook-powershell", 62_000],
  ["hook-windows", 6_000],
  ["hook-wires", 35_000],
  // A client whose payloads are not Claude Code's has names to translate.
  ...SETTINGS.filter(({ glue }) => !glue).map(
    ({ client: { name, optionsKey } }) => [`hook-${name}`, optionsKey ? 132_000 : 135_500] as const,
  ),
  // A plugin's bundle also finds the twins of its hooks.
  ...[...PLUGIN_FORMATS.keys()].map((name) => [`plugin-${name}`, 138_000] as const),
] as const;

test.for(BUDGETS)("%s.cjs is within %i bytes, and needs no package", ([name, most]) => {
  const code = readFileSync(new URL(`../dist/${name}.cjs`, import.meta.url), "latin1");
  expect(code.length).toBeLessThanOrEqual(most);
  expect(Buffer.byteLength(code), "the loader reads it as ASCII").toBe(code.length);
  const required = Array.from(code.matchAll(/\b(?:require|createRequire\([^)]*\))\(["`]([^"`]+)/g), ([, id]) => id!);
  // The loader answers for kit's own names from the other bundles.
  expect(required.filter((id) => !isBuiltin(id) && !/^(?:kit:|@kit\/(?:effects|runtime)$)/.test(id))).toEqual([]);
});

test("a hook gets all of @kit/effects, and the half about files is loaded only when it is used", () => {
  const loaded = new Map<string, object>();
  function load(id: string): object {
    if (!id.startsWith("kit:")) return process.getBuiltinModule(id)!;
    if (!loaded.has(id)) {
      loaded.set(id, {});
      const code = readFileSync(new URL(`../dist/hook-${id.slice(4)}.cjs`, import.meta.url), "latin1");
      runInThisContext(code)(loaded.get(id), load);
    }
    return loaded.get(id)!;
  }
  const bundled = load("kit:effects") as typeof effects;
  const event = { tool_name: "Bash", tool_input: { command: "rm -r old/*.txt; echo x >new" }, cwd: "/absent" };

  expect(Object.keys(bundled)).toEqual(expect.arrayContaining(Object.keys(effects)));
  expect(bundled.shellCommands(event).map(({ program }) => program)).toEqual(["rm", "echo"]);
  expect([...loaded.keys()]).toEqual(["kit:effects"]);
  expect(bundled.fileChanges(event).map(({ path }) => path)).toContain("/absent/new");
});
