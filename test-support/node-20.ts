import { join } from "node:path";
import { lock } from "proper-lockfile";
import { nodeVersions } from "../bench/harness/node-versions.ts";

/** The binary of Node 20, the oldest line that kit supports. The first call downloads it from npm. */
export async function node20() {
  // Test files run side by side, and would otherwise install into one folder at once.
  const release = await lock(join(import.meta.dirname, "node_modules/node-20"), {
    realpath: false,
    stale: 90_000,
    retries: { forever: true, maxTimeout: 1000 },
  });
  try {
    const { binDir } = nodeVersions().find(({ version }) => version.startsWith("20."))!;
    return join(binDir, "node");
  } finally {
    await release();
  }
}
