import { mkdtempSync, realpathSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

/** An empty folder for a client's settings. It outlives the run, because the test reads the transcripts in it. */
export function createScratchHome(): string {
  return realpathSync(mkdtempSync(join(tmpdir(), "kit-home-")));
}
