import { existsSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import type { Call } from "@kit/clients/doctor";
import type { SessionFiles } from "@kit/clients/sessions";
import type { ClientName } from "@kit/types/config";

/** What the doctor reads with `@kit/cli`'s libraries, so that this package need not bring them. */
export interface Readers {
  parseYaml: (text: string) => unknown;
  /** Newest first. */
  listSessions(options: { client: ClientName; project?: string }): Promise<SessionFiles[]>;
  latestCalls(path: string): Promise<{ began: string | undefined; entrypoint: string | undefined; calls: Call[] }>;
}

export async function readersOf(kitDir: string | undefined): Promise<Readers | undefined> {
  const file = kitDir && join(kitDir, "dist/readers.js");
  if (!file || !existsSync(file)) return undefined;
  return ((await import(pathToFileURL(file).href)) as { readers: Readers }).readers;
}
