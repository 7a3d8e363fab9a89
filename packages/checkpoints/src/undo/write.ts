import { chmodSync, mkdirSync, rmdirSync, rmSync, symlinkSync, unlinkSync, writeFileSync } from "node:fs";
import { attempt, messageOf } from "@kit/shared";
import { Disk } from "../look/disk.ts";
import { UNDO_FILE } from "../look/rules.ts";
import { isFolder, onDisk, parentOf } from "../store/names.ts";
import { objectSizes, readObjects } from "../store/objects.ts";
import { renameOver, type Store } from "../store/store.ts";
import { isLink, isSame } from "../store/version.ts";
import type { Left, Step } from "./steps.ts";

const BATCH_BYTES = 64 * 2 ** 20;

/** Does the steps in order, each whole or not at all, and gives those that could not be done. */
export function doSteps(store: Store, steps: readonly Step[], onStep?: (done: number) => void): Left[] {
  const { root } = store;
  const left: Left[] = [];
  let done = 0;
  mkdirSync(root, { recursive: true });
  for (const batch of inBatches(store, steps)) {
    const contents = readObjects(store, [...new Set(batch.flatMap(({ wanted }) => wanted?.hash ?? []))]);
    for (const step of batch) {
      try {
        const reason = doStep(root, step, contents);
        if (reason) left.push({ name: step.name, reason, forcible: reason === "changed" });
      } catch (error) {
        left.push({ name: step.name, reason: "failed", forcible: false, error: messageOf(error) });
      }
      onStep?.(++done);
    }
  }
  // Only now, since a folder may be one that cannot be written to.
  for (const { name, wanted } of steps.toReversed())
    if (isFolder(name) && wanted && new Disk(root).entry(name))
      attempt(() => chmodSync(onDisk(root, name), wanted.mode & 0o7777));
  return left;
}

function doStep(
  root: string,
  { name, current, wanted }: Step,
  contents: Map<string, Buffer>,
): Left["reason"] | undefined {
  const [disk, path, parent] = [new Disk(root), onDisk(root, name), parentOf(name)];
  if (parent && !disk.entry(parent)) return "blocked";
  if (!isSame(disk.entry(name, current), current)) return "changed";
  if (!current && disk.stat(name)) return "blocked";

  if (!wanted) (isFolder(name) ? rmdirSync : unlinkSync)(path);
  else if (isFolder(name)) {
    if (!current) mkdirSync(path, (wanted.mode & 0o7777) | 0o700);
  } else if (current?.hash === wanted.hash && !isLink(current) && !isLink(wanted))
    chmodSync(path, wanted.mode & 0o7777);
  else {
    const content = contents.get(wanted.hash);
    if (!content) return "missing";
    const temporary = onDisk(root, parent + UNDO_FILE);
    rmSync(temporary, { force: true });
    try {
      if (isLink(wanted)) symlinkSync(content, temporary);
      else {
        writeFileSync(temporary, content, { flag: "wx", mode: 0o600 });
        chmodSync(temporary, wanted.mode & 0o7777);
      }
      renameOver(temporary, path);
    } catch (error) {
      rmSync(temporary, { force: true });
      throw error;
    }
  }
  return undefined;
}

function inBatches(store: Store, steps: readonly Step[]): Step[][] {
  const sizes = objectSizes(store);
  const batches: Step[][] = [];
  let bytes = Infinity;
  for (const step of steps) {
    if (bytes > BATCH_BYTES) {
      batches.push([]);
      bytes = 0;
    }
    batches.at(-1)!.push(step);
    bytes += sizes.get(step.wanted?.hash ?? "")?.size ?? 0;
  }
  return batches;
}
