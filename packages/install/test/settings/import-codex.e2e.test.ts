import { expect, test } from "vitest";
import { CodexProject } from "../../../../test-support/codex.ts";

const handler = (command: string, more = {}) => ({ type: "command", command, ...more });

test("on Codex no guard lapses, and the entries that stay keep their trust", async () => {
  const guard = `[[ $(cat) == *forbidden* ]] || exit 0; echo "$PWD" >> calls; echo "Off limits." >&2; exit 2`;
  const PreToolUse = [
    { matcher: "Bash|Write", hooks: [handler(guard)] },
    { hooks: [handler("true pinned"), handler("true stays", { commandWindows: "rem" })] },
  ];
  const project = new CodexProject({ ".codex/hooks.json": { hooks: { PreToolUse } }, "sub/calls": "" });
  project.trustFolders();
  await project.approveHooks();
  const expectDeniedOnce = async () => {
    project.write({ "sub/calls": "" });
    const script = [{ tool: "Bash", input: { command: "touch forbidden" } }];
    const { toolResults } = await project.codex({ trust: false, cwd: "sub", script });
    expect(toolResults[0]?.text).toContain("Off limits");
    expect(project.read("sub/calls")).toBe(`${project.dir}/sub\n`);
  };

  const first = await project.kitOk("import", "--yes");
  expect(first).toContain("run this import again");
  expect(first).toContain("would lose its trust");
  await expectDeniedOnce();

  await project.approveHooks();
  await project.kitOk("import", "--yes");
  expect(project.read(".codex/hooks.json")).not.toContain("forbidden");
  expect(project.json(".claude/kit.json").hooks).toMatchObject([
    { declares: [{ tools: ["Bash", "Write", "apply_patch"] }] },
  ]);
  await expectDeniedOnce();
  expect((await project.doctor()).lines.join("\n")).not.toContain("approved");
}, 120_000);
