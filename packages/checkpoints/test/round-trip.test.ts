import { chmodSync, lstatSync, mkdirSync, renameSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { applyUndo, listCheckpoints } from "@kit/checkpoints";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { Checkout } from "./checkout.ts";

/** One character for each byte. macOS refuses a name that is not UTF-8. */
const NAMES = ["a", "a.b", ' -\n"*\\', ":(top)\x1b", process.platform === "linux" ? "\xff\xe9" : "\xc3\xa9", ".env"];
const path = fc.array(fc.constantFrom(...NAMES), { minLength: 1, maxLength: 3 });
const operation = fc.record({
  kind: fc.constantFrom("write", "write", "link", "folder", "delete", "rename", "chmod"),
  path,
  /** Chooses among the names that exist. */
  pick: fc.nat(50),
  reuse: fc.boolean(),
  content: fc.constantFrom("", "x", "y", "a\r\n\0\xff"),
  mode: fc.constantFrom(0o600, 0o640, 0o444, 0o755, 0o4711),
});
type Operation = typeof operation extends fc.Arbitrary<infer Value> ? Value : never;

function perform(project: Checkout, { kind, path: parts, pick, reuse, content, mode }: Operation) {
  const at = (name: string) => Buffer.from(`${project.dir}/${name}`, "latin1");
  const names = Object.keys(project.tree());
  const existing = names[pick % names.length];
  const target = reuse && existing && kind !== "rename" ? existing : parts.join("/");
  if (kind === "delete") return existing && rmSync(at(existing), { recursive: true });
  if (kind === "chmod") return existing && lstatSync(at(existing)).isFile() && chmodSync(at(existing), mode);
  if (kind === "rename" && (!existing || `${target}/`.startsWith(`${existing}/`) || existing.startsWith(`${target}/`)))
    return;

  // Whatever is in the way gives way, which swaps files and folders.
  for (const { index } of target.matchAll(/\//g)) {
    const parent = at(target.slice(0, index));
    if (lstatSync(parent, { throwIfNoEntry: false })?.isDirectory()) continue;
    rmSync(parent, { force: true });
    mkdirSync(parent);
  }
  const stats = lstatSync(at(target), { throwIfNoEntry: false });
  if (kind !== "write" || !stats?.isFile() || !(stats.mode & 0o200))
    rmSync(at(target), { recursive: true, force: true });
  if (kind === "write") writeFileSync(at(target), content, "latin1");
  else if (kind === "link") symlinkSync(Buffer.from(parts[0]!, "latin1"), at(target));
  else if (kind === "folder") mkdirSync(at(target));
  else renameSync(at(existing!), at(target));
}

test("after any calls, undo gives back the same tree, and so does undoing that", async () => {
  const calls = fc.array(fc.array(operation, { minLength: 1, maxLength: 6 }), { minLength: 1, maxLength: 3 });
  const property = fc.asyncProperty(
    fc.array(operation, { minLength: 4, maxLength: 12 }),
    calls,
    async (start, turn) => {
      const project = new Checkout("", { git: false });
      for (const one of start) perform(project, one);
      const before = project.tree();
      for (const call of turn) await project.call(() => call.forEach((one) => perform(project, one)));
      const after = project.tree();
      fc.pre(listCheckpoints(project.dir).length > 0);

      const { id, left } = await applyUndo({ dir: project.dir });
      expect([left, project.tree()]).toEqual([[], before]);
      await applyUndo({ dir: project.dir, checkpoint: id });
      expect(project.tree()).toEqual(after);
    },
  );
  await fc.assert(property, { seed: 19, numRuns: Number(process.env.RUNS ?? 40), endOnFailure: true });
});
