import { existsSync } from "node:fs";
import { type CallRecord, seenBy, textBefore, type Watch } from "@kit/checkpoints/looks";
import { inRealFolder, realPath } from "@kit/effects/checkout";
import type { Observed, ObservedChange } from "@kit/runtime/engine";
import { slashed } from "@kit/shared";

/** What was found in one checkout. */
export interface Sighting {
  watch: Watch;
  record: CallRecord;
}

/** What hooks are told of a call. `existed` are the paths that its text names and that were there before it. */
export function observedIn(sightings: readonly Sighting[], existed: readonly string[] = []): Observed {
  const changes = new Map(sightings.flatMap(changesIn).map((change) => [change.path, change]));
  const seen = new Set(sightings.flatMap(({ record }) => record.files.map(({ path }) => path)));
  const blamed = new Set(
    sightings.flatMap(({ record }) => record.files.flatMap((file) => (file.checkedOut ? [] : file.path))),
  );
  const tests = sightings.map(({ watch }) => seenBy(watch));
  return {
    changes: [...changes.values()],
    isUnseen(path) {
      const own = inRealFolder(path);
      if (seen.has(own)) return false;
      // A write through a link counts under the link's name too.
      if (blamed.has(realPath(path))) return true;
      if (existsSync(path)) return !tests.some((wasSeen) => wasSeen(path));
      const isInside = sightings.some(({ record }) => own.startsWith(`${record.root}/`));
      return !isInside || (existed.includes(path) && ![...seen].some((one) => one.startsWith(`${own}/`)));
    },
  };
}

function changesIn({ watch, record }: Sighting): ObservedChange[] {
  const real = realPath(watch.dir);
  return record.files
    .filter(({ checkedOut }) => !checkedOut)
    .map(({ path, name, kind, uncertain, notKept }) => ({
      // Spelled as the project's folder is, which may be through a link.
      path: path.startsWith(`${real}/`) ? slashed(watch.dir) + path.slice(real.length) : path,
      kind,
      uncertain,
      undo: record.kept ? (notKept ?? "kept") : undefined,
      before: () => textBefore(watch, record, name),
    }));
}
