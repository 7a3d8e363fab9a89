import { isUnrelatedFailure } from "@kit/runtime";
import { expect, test } from "vitest";
import { Project } from "../../../test-support/project.ts";

test("a failure is unrelated only if nothing that it names can use a changed file", () => {
  const project = new Project({
    "src/a.ts": "",
    "src/index.ts": 'export * from "./a.js";',
    "uses.test.ts": 'import "./src";',
    "old [1].test.ts": 'import "node:assert"; import "lib/part"; import "./cycle";',
    "cycle.ts": 'import "./old [1].test";',
    "node_modules/lib/package.json": {},
    "alias.test.ts": 'import "@/src";',
    "cli.test.ts": 'import "node:child_process";',
    "dynamic.test.ts": "await import(name);",
    "gone.test.ts": 'import "./deleted";',
    "old.py": "import os",
    "test_old.py": "import os",
  });
  const old = "FAIL old [1].test.ts > adds\n";
  const cases: [string, string, boolean][] = [
    [old, "src/a.ts", true],
    [`${old} ✓ uses.test.ts (1 test)`, "src/a.ts", true],
    [`at (file://${encodeURI(project.path("old [1].test.ts"))}:1:2)`, "src/a.ts", true],
    ["old.py:1:8: F401", "new.py", true],
    ["1 test failed", "src/a.ts", false],
    [old, "vitest.config.ts", false],
    [old, "cycle.ts", false],
    ["FAILED test_old.py::test_a", "new.py", false],
    ...["uses", "alias", "cli", "dynamic", "gone", "elsewhere"].map((name): [string, string, boolean] => [
      `${old}FAIL ${name}.test.ts`,
      "src/a.ts",
      false,
    ]),
  ];
  for (const [output, changed, unrelated] of cases)
    expect.soft(isUnrelatedFailure(output, project.dir, [project.path(changed)]), output).toBe(unrelated);
});
