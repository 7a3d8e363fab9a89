import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { Project } from "../../test-support/project.ts";
import { lacksWine, WindowsMachine } from "../../test-support/wine/machine.ts";

/** Each would run a command, or come out changed, if cmd.exe read it. */
const NAMES = ["a&echo>ran", "a|echo>ran", 'a"&echo>ran&"b', "a\necho>ran", "%PATH%", "!PATH!", "a^b"];
const SCRIPT = ".claude/hooks/programs.mjs";

test.skipIf(lacksWine())(
  "under Wine, programs start with their arguments as text, and end whole",
  { timeout: 600_000 },
  async () => {
    const project = new Project({
      [SCRIPT]: readFileSync(new URL("../../test-support/fixtures/windows-programs.mjs", import.meta.url), "utf8"),
      "names.json": NAMES,
      "package.json": {},
      "node_modules/echo/package.json": { name: "echo", version: "1.0.0", bin: { "echo-args": "cli" } },
      "node_modules/echo/cli": "#!/usr/bin/env node\nconsole.log(JSON.stringify(process.argv.slice(2)));\n",
    });
    const machine = await WindowsMachine.start(project);
    await machine.installKit();
    // The script imports kit through the packages that this leaves in .claude.
    await machine.kitOk("install", "protect-files");
    // npm writes the .cmd file.
    expect(await machine.exec("node.exe", ["Z:/win/npm/bin/npm-cli.js", "rebuild"])).toMatchObject({ code: 0 });
    expect(await machine.exec("node.exe", [SCRIPT])).toMatchObject({ code: 0 });

    expect(project.json("seen.json")).toEqual({
      shim: JSON.stringify(NAMES),
      script: JSON.stringify(NAMES),
      batch: JSON.stringify(["my (new) file.ts", "folder name\\", ""]),
      refused: NAMES.map(() => expect.stringContaining("is a batch file")),
      planted: expect.stringContaining("was not found"),
      leftAfterTimeout: false,
    });
    expect(project.has("ran")).toBe(false);
  },
);
