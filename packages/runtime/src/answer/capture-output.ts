import { closeSync, fstatSync, ftruncateSync, openSync, readSync, unlinkSync } from "node:fs";
import { attempt, inPrivateFolder, isWindows, kitHome } from "@kit/shared";

const MAX_CAPTURED = 8 * 1024;

/**
 * Points descriptors 1 and 2 at a nameless file, so that a child left behind by a hook does not hold the client's
 * pipes open. Returns a function that gives the start of what was printed since it was last called.
 */
export function captureOutput(): () => string {
  // Node cannot close these on Windows, where the launcher has made them such a file.
  if (!isWindows) redirect();
  let start = 0;
  return () => {
    const { size } = fstatSync(1);
    if (size <= start) return "";
    const buffer = Buffer.allocUnsafe(Math.min(size - start, MAX_CAPTURED));
    const text = buffer.toString("utf8", 0, attempt(() => readSync(1, buffer, 0, buffer.length, start)) ?? 0);
    if (isWindows) start = size;
    else ftruncateSync(1);
    return text;
  };
}

function redirect(): void {
  closeSync(1);
  let path = kitHome("cache", `output-${process.pid}-${Math.random().toString(36).slice(2)}`);
  try {
    // A new descriptor takes the lowest free number.
    inPrivateFolder(path, (file) => openSync(file, "ax+", 0o600));
  } catch {
    path = "/dev/null";
    openSync(path, "a+");
  }
  closeSync(2);
  openSync(path, "a");
  if (path !== "/dev/null") unlinkSync(path);
}
