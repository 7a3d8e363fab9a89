import { expect, test } from "vitest";
import { copyExample } from "../copy-example.ts";

test("a record without its headings is denied, and fails the check on disk", async () => {
  const example = await copyExample(import.meta.dirname);
  const start = "# Use SQLite\n\n## Context\n\n## Decision\n";
  const run = await example.claude({
    args: ["--permission-mode", "acceptEdits"],
    script: [
      example.write("docs/decisions/short.md", start),
      example.write("docs/decisions/whole.md", `${start}\n## Consequences\n`),
    ],
  });
  expect(run.toolResults[0]?.text).toContain('The heading "Consequences" is missing');
  expect([example.has("docs/decisions/short.md"), example.has("docs/decisions/whole.md")]).toEqual([false, true]);

  await example.shell("echo '# Empty' > docs/decisions/empty.md");
  await expect(example.shell("kit format check")).rejects.toThrow(/empty\.md:\d+: .*"Context"/);
});
