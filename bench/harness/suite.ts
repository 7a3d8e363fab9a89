import type { NodeVersion } from "./node-versions.ts";

export interface SuiteContext {
  node: NodeVersion;
  /** How many timed rounds to run. */
  runs: number;
  /** Whether to include other libraries. */
  peers: boolean;
  /** A folder that is removed when the benchmark ends. */
  scratch: string;
}

/** The default export of a file in `suites/`. Called once for each Node version; returns the limits it missed. */
export type Suite = (context: SuiteContext) => Promise<string[]>;
