import { systemProgram } from "./find.ts";

/** Ends a running process and its descendants at once: Windows has no signal that asks. */
export function killTree(pid: number): Promise<void> {
  const { execFile } = process.getBuiltinModule("node:child_process");
  return new Promise((resolve) =>
    execFile(systemProgram("taskkill.exe"), ["/pid", String(pid), "/t", "/f"], { windowsHide: true }, () => resolve()),
  );
}
