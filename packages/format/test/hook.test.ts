import { mkdtempSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { postToolUse, preToolUse, testHook } from "@kit/testing";
import { expect, onTestFinished, test } from "vitest";
import { checkFiles, createFormatHookFunction, formatHook } from "../src/index.ts";

const format = { files: ["docs*"], headings: [{ matcher: "A" }, { matcher: "B" }, { matcher: "C" }] };
const judge = createFormatHookFunction(format);

function folder(files: Record<string, string> = {}) {
  const cwd = realpathSync(mkdtempSync(join(tmpdir(), "kit-format-")));
  onTestFinished(() => rmSync(cwd, { recursive: true }));
  for (const [name, content] of Object.entries(files)) writeFileSync(join(cwd, name), content);
  return cwd;
}

const edit = (before: string, old_string: string, new_string: string) =>
  judge("Edit", { file_path: "docs.md", old_string, new_string }, folder({ "docs.md": before }));

test("a denial has every problem, its line and the outline", async () => {
  const event = preToolUse("Write", { file_path: "docs.md", content: "# B\n\n# A\n" }, { cwd: folder() });
  expect(await testHook(formatHook(format), event)).toMatchObject({
    outcome: "deny",
    reason: `docs.md would break its format:
- line 1: The heading "B" is out of order. It goes after "A".
- line 3: The heading "C" is missing.

Expected outline:
# A
# B
# C`,
  });
});

test("there is no opinion on a good file, another file, or an edit that will fail", async () => {
  const write = (file_path: string, content: string) => judge("Write", { file_path, content }, folder());
  const answers = [write("docs.md", "# A\n# B\n# C"), write("a.md", ""), write("docs.txt", ""), edit("# A", "x", "y")];
  expect(await Promise.all(answers)).toEqual([{}, {}, {}, {}]);
});

test("an invalid file is denied only the problems that an edit adds", async () => {
  expect(await edit("# B\n# A\n", "# B", "Moved down.\n\n# B")).toEqual({});
  expect(await edit("# C\n# B\n# A\n", "# C\n# B\n# A", "# B\n# A\n# C")).toEqual({});
  const { reason } = await edit("# A\r\n# B\r\n", "# A\n", "");
  expect(reason).toContain('"A" is missing');
  expect(reason).not.toContain('"C" is missing');
  expect(await edit("", "", "# A")).toMatchObject({ decision: "deny" });
});

test("a patch is judged, and a moved file keeps its old problems only if the format covered it", async () => {
  const cwd = folder({ "docs.md": "# A\n", "notes.md": "# A\n" });
  const move = (from: string) => {
    const command = `*** Begin Patch\n*** Update File: ${from}\n*** Move to: docs2.md\n@@\n+text\n*** End Patch`;
    return judge("apply_patch", { command }, cwd);
  };
  expect(await move("docs.md")).toEqual({});
  expect(await move("notes.md")).toMatchObject({ decision: "deny" });
});

test("a change that could not be foreseen is judged afterwards, for what it added", async () => {
  const cwd = folder({ "docs.md": "# A\n# B\n" });
  const input = { file_path: "docs.md", old_string: "not there", new_string: "" };
  const [call, options] = [{ cwd, tool_use_id: "one" }, { store: new Map() }];
  expect((await testHook(formatHook(format), preToolUse("Edit", input, call), options)).outcome).toBe("none");
  writeFileSync(join(cwd, "docs.md"), "# A\n");
  const { outcome, reason } = await testHook(formatHook(format), postToolUse("Edit", input, undefined, call), options);
  expect([outcome, reason?.match(/"\w" is missing/g)]).toEqual(["block", ['"B" is missing']]);
});

test("a heading in a Windows code page is reported as that, and the file's other headings stay guarded", async () => {
  const accented = { files: ["docs*"], headings: [{ matcher: "Résumé" }, { matcher: "B" }] };
  const cwd = folder();
  const file = join(cwd, "docs.md");
  const issuesIn = async (text: string, rules: typeof format) => {
    writeFileSync(file, text, "latin1");
    return (await checkFiles([file], rules, cwd))[0]?.issues;
  };
  expect(await issuesIn("# A\nthé\n# B\n# C\n", format)).toEqual([]);
  expect(await issuesIn("# A\nthé\n# B\n", format)).toMatchObject([{ type: "missing" }]);
  expect(await issuesIn("\n# Résumé\n# B\n", accented)).toEqual([
    { type: "encoding", lineNumber: 2, message: expect.stringContaining("Save the file as UTF-8") },
  ]);
  const removal = { file_path: "docs.md", old_string: "# B\n", new_string: "" };
  expect((await createFormatHookFunction(accented)("Edit", removal, cwd)).reason).toContain('"B" is missing');
});
