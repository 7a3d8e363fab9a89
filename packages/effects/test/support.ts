import { mkdirSync, mkdtempSync, realpathSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { afterAll } from "vitest";

/** A folder of empty files, and of links written as `name -> target`. */
export function tree(entries: string[]) {
  const root = join(realpathSync(mkdtempSync(join(tmpdir(), "kit-"))), "my [app]");
  afterAll(() => rmSync(dirname(root), { recursive: true }));
  for (const entry of entries) {
    const [name = "", target] = entry.split(" -> ");
    mkdirSync(dirname(join(root, name)), { recursive: true });
    if (target) symlinkSync(target, join(root, name));
    else writeFileSync(join(root, name), "");
  }
  return root;
}
