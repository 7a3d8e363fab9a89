import { execFileSync } from "node:child_process";
import { expect, test } from "vitest";
import { kitDir, Project } from "../../../../test-support/project.ts";

test("the real client obeys safe-shell", async () => {
  const project = new Project({ "dist/out.js": "" });
  await project.kitOk("install", "safe-shell");
  // There is no stash, so the first would be harmless if it ran.
  const commands = ["touch ran; sh -c 'git stash clear'", "rm -r dist && echo 'git stash clear' > note"];
  const run = await project.claude({
    args: ["--allowedTools", "Bash"],
    script: commands.map((command) => ({ tool: "Bash", input: { command } })),
  });
  expect(run.toolResults[0]?.text).toContain("deletes stashed work");
  expect(["ran", "dist", "note"].filter((file) => project.has(file))).toEqual(["note"]);
});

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
