import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { readJson, readToml } from "./read-config.ts";

test.each([
  ["mcp.json", readJson, '{ "cwd": "café" }'],
  ["config.toml", readToml, 'cwd = "café"'],
])("%s in a Windows code page is refused, not read with garbled values", (name, read, text) => {
  const folder = mkdtempSync(join(tmpdir(), "kit-config-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const file = join(folder, name);
  writeFileSync(file, `\uFEFF${text}\r\n`);
  expect(read(file)).toEqual({ cwd: "café" });
  writeFileSync(file, text, "latin1");
  expect(() => read(file)).toThrow(`${file} is not UTF-8 text`);
});
