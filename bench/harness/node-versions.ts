import { dirname, join } from "node:path";
import { installOnce } from "./npm-cache.ts";

export interface NodeVersion {
  version: string;
  /** The folder of the real binary: a package manager's shim would add a shell to every run. */
  binDir: string;
}

const NODE_20 = "20.20.2";

/** The oldest line that kit supports, and the workspace's own Node. */
export function nodeVersions(): NodeVersion[] {
  const platform = `${process.platform}-${process.arch}`;
  // The package that npm's `node` fetches in its install script.
  const name = platform === "darwin-arm64" ? `node-bin-${platform}` : `node-${platform}`;
  return [
    { version: NODE_20, binDir: join(installOnce(name, NODE_20), name, "bin") },
    { version: process.versions.node, binDir: dirname(process.execPath) },
  ];
}
