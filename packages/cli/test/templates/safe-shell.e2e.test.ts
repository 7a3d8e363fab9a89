import { execFileSync } from "node:child_process";
import { expect, test } from "vitest";
import { kitDir } from "../../../../test-support/project.ts";

test("the parser is loaded only for a shell line", () => {
  const script = `
    import { createRequire } from "node:module";
    import { fileChanges, parseShell } from "@kit/effects";
    const loaded = () => Object.keys(createRequire(import.meta.url).cache).some((file) => file.includes("/unbash/"));
    fileChanges({ tool_name: "Write", tool_input: { file_path: "a", content: "" }, cwd: "/" });
    const before = loaded();
    parseShell("ls");
    console.log(before, loaded());`;
  const printed = execFileSync(process.execPath, ["--input-type=module", "-e", script], {
    cwd: kitDir,
    encoding: "utf8",
    env: {},
  });
  expect(printed).toBe("false true\n");
});
