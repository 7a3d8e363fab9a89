// What is started on Windows is decided from files alone, so it can be tested anywhere. e2e/ runs it under Wine.
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, dirname, join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { findOnWindows, windowsArguments } from "../src/platform/windows/index.ts";

function machine(files: Record<string, string>) {
  const root = mkdtempSync(join(tmpdir(), "kit-"));
  onTestFinished(() => rmSync(root, { recursive: true }));
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(dirname(join(root, name)), { recursive: true });
    writeFileSync(join(root, name), text);
  }
  const at = (name: string) => join(root, name);
  const options = { cwd: root, env: { PATH: "/replaced", Path: at("bin") }, detached: true };
  return { at, start: (program: string, ...args: string[]) => windowsArguments(program, args, options) };
}

test.each([
  ["npm", String.raw`endLocal & goto #_undefined_# 2>NUL || title %COMSPEC% & "%_prog%"  "%dp0%\..\lint\cli" %*`],
  ["pnpm", `  @SET "NODE_PATH=/store"\r\n  node  "%~dp0\\..\\lint\\cli" %*`],
  ["npm's own", `SET "NPM_CLI_JS=%~dp0\\..\\lint\\cli"\r\n"%NODE_EXE%" "%NPM_CLI_JS%" %*`],
])("the script behind a .cmd file of %s is started without cmd.exe", (manager, text) => {
  const { at, start } = machine({
    "bin/lint": "#!/bin/sh",
    "bin/lint.cmd": text,
    "bin/node.exe": "",
    "lint/cli": "#!/usr/bin/env -S node --no-warnings\r\n",
  });
  const [file, args, options] = start("lint", "a&b%PATH%");
  expect([file, ...args]).toEqual([at("bin/node.exe"), "--no-warnings", at("lint/cli"), "a&b%PATH%"]);
  expect(options).toMatchObject({ detached: false, windowsHide: true });
  expect(options.env).toEqual({ Path: at("bin"), NODE_PATH: manager === "pnpm" ? "/store" : undefined });
});

test("any other batch file gets quoted arguments, and none that could become code", () => {
  const { at, start } = machine({ "bin/tool.bat": String.raw`"%~dp0\real.exe" %*`, "bin/real.exe": "" });
  const [file, args] = start("tool", "--fix", "my (new) folder\\", "");
  expect(basename(file)).toBe("cmd.exe");
  expect(args.at(-1)).toBe(`""${at("bin/tool.bat")}" --fix "my (new) folder\\\\" """`);
  for (const sign of '&|<>^%!"\r\n') expect(() => start("tool", `a${sign}b`)).toThrow("is a batch file");
});

test("a bare name is never looked for in the working folder", () => {
  const { at, start } = machine({ "git.exe": "" });
  expect(start("git")[0]).toContain("not-found");
  expect(start("./git")[0]).toBe(at("git.exe"));
});

test("programs are found under the names that other systems give them", () => {
  const { at, start } = machine({
    "wsl/bash.exe": "",
    "Git/cmd/git.exe": "",
    "Git/bin/bash.exe": "",
    "Git/usr/bin/grep.exe": "",
    ".venv/Scripts/ruff.exe": "",
    "bin/python.exe": "",
    "hook.py": "#!/usr/bin/python3\n",
    "notes.txt": "",
  });
  expect(findOnWindows("/bin/bash", [at("wsl"), at("Git/cmd")])).toBe(at("Git/bin/bash.exe"));
  expect(findOnWindows("grep", [at("Git/cmd")])).toBe(at("Git/usr/bin/grep.exe"));
  expect(findOnWindows("ruff", [at(".venv/bin")])).toBe(at(".venv/Scripts/ruff.exe"));
  expect(start("./hook.py").slice(0, 2)).toEqual([at("bin/python.exe"), [at("hook.py")]]);
  expect(() => start("./notes.txt")).toThrow("Give it a first line");
});
