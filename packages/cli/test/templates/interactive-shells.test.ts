import { bashEvent, codexBashEvent, testHook } from "@kit/testing";
import { describe, expect, test, vi } from "vitest";
import protectFiles from "../../templates/protect-files.ts";
import safeShell from "../../templates/safe-shell.ts";

vi.stubEnv("SHELL", "/bin/zsh");

const WAITING = [
  ["sh", "/bin/bash", "zsh -l", "bash -i", "sh -s", "bash -s -- a", "bash --norc --noprofile", "fish", "sh -"],
  ["bash --rcfile rc", "bash -o vi", "pwsh -NoLogo", "nu", "busybox sh", '"$SHELL" -l', "bash /dev/stdin"],
  ["env -i A=1 bash", "exec bash", "sudo -i", "sudo -u bob -s", "sudo su -", "su bob", "timeout 60 sh", "uv run sh"],
  ["script", "script -q /dev/null", "script -qc bash /dev/null", "script -q /dev/null bash -i", "runuser -u bob sh"],
  ["cd src && bash", "bash -c 'exec sh'", "sh 2>&1 | tee log", "sh < /dev/tty"],
].flat();
const NOT_WAITING = [
  ["bash build.sh", "bash -i build.sh", "bash -lc ls", "bash --version", "zsh --help", "bash -n a.sh", "su -c ls"],
  ["echo ls | sh", "cat a.sh | sudo bash -s", "sh <<EOF\nls\nEOF", "sh <<< ls", "sh < a.sh", "{ sh; } < a.sh"],
  ["bash </dev/null", "echo sh | bash", "which bash", "command -v sh", "echo bash", "sudo -i ls", "pwsh -v"],
  ["script -qc ls /dev/null", "script -q /dev/null npm test", "script --version", "pwsh -File a.ps1", "python3"],
  ["runuser -u bob -- ls", "ls *.sh | xargs -n1 bash", "find . -name '*.sh' -exec sh {} ';'"],
].flat();

describe.each([
  ["safe-shell", safeShell],
  ["protect-files", protectFiles],
])("%s", (_, guard) => {
  test.each(WAITING)("holds %j on Codex, where text can be typed into it", async (line) => {
    const { reason, errors } = await testHook(guard, codexBashEvent(line));
    expect(errors).toEqual([]);
    expect(reason).toContain("starts a shell whose input cannot be checked");
    expect((await testHook(guard, bashEvent(line))).outcome).toBe("none");
  });

  test.each(NOT_WAITING)("has no opinion on %j", async (line) => {
    expect((await testHook(guard, codexBashEvent(line))).outcome).toBe("none");
  });
});

test("safe-shell follows the command that script is given as words", async () => {
  expect((await testHook(safeShell, bashEvent("script -q /dev/null git reset --hard"))).outcome).toBe("deny");
});
