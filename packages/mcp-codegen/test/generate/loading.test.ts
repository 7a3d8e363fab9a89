import { execFileSync } from "node:child_process";
import { expect, test } from "vitest";

test("ts-morph is loaded by the first file generated, not by the import", () => {
  const script = `
    import { createRequire } from "node:module";
    import { generateServerTypes } from "@kit/mcp-codegen";
    const loaded = () => Object.keys(createRequire(import.meta.url).cache).some((path) => path.includes("ts-morph"));
    console.log(loaded(), generateServerTypes("s", []) && loaded());`;
  const options = { cwd: import.meta.dirname, env: {}, encoding: "utf8" } as const;
  expect(execFileSync(process.execPath, ["--input-type=module", "--eval", script], options)).toBe("false true\n");
});
