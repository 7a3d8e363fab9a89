import { spawnSync } from "node:child_process";
import { cpSync, mkdirSync, mkdtempSync, rmSync, symlinkSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";

const here = (path: string) => join(import.meta.dirname, path);

test("hooks and validators are typed under TypeScript 5.0", { timeout: 120_000 }, () => {
  const cwd = mkdtempSync(join(tmpdir(), "kit-typescript-"));
  onTestFinished(() => rmSync(cwd, { recursive: true }));
  mkdirSync(join(cwd, "node_modules/@kit"), { recursive: true });
  for (const name of ["runtime", "schemas"]) symlinkSync(here(`../../${name}`), join(cwd, "node_modules/@kit", name));
  cpSync(here("fixtures/consumer.ts.txt"), join(cwd, "hook.ts"));
  const tsc = here("../../types/node_modules/typescript-5.0/bin/tsc");
  const flags = "--noEmit --strict --esModuleInterop --target es2020 --module esnext --moduleResolution node";
  const { stdout, stderr } = spawnSync(process.execPath, [tsc, "hook.ts", ...flags.split(" ")], {
    cwd,
    encoding: "utf8",
  });
  // Zod's own declarations need 5.4 or skipLibCheck, which would hide a fault in kit's.
  const faults = stdout.split("\n").filter((line) => /^\S/.test(line) && !line.includes("/node_modules/zod/"));
  expect([faults, stderr]).toEqual([[], ""]);
});
