import { expect, test } from "vitest";
import { copyExample } from "../copy-example.ts";

test("Bun tells the model of syntax errors, and of nothing else", async () => {
  const example = await copyExample(import.meta.dirname);
  const run = await example.claude({
    args: ["--permission-mode", "acceptEdits"],
    script: [
      example.write("generic.ts", "export const same = <T>(value: T) => value;\n"),
      example.write("view.tsx", "export const view = (name: string) => <b>{name}</b>;\n"),
      example.write("notes.md", "const = ;\n"),
      example.write("broken.ts", "const a = 1;\nconst b = ;\n"),
    ],
  });
  expect(run.modelSaw).toContain(`The file no longer parses.\n${example.path("broken.ts")}:2: Unexpected ;`);
  expect(run.modelSaw).not.toMatch(/(generic\.ts|view\.tsx|notes\.md):/);
});
