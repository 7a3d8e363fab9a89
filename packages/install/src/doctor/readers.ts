import type { Call } from "@kit/clients/doctor";
import type { SessionFiles } from "@kit/clients/sessions";
import type { ClientName } from "@kit/types/config";

/** How the doctor reads sessions and front matter. The caller brings them, since their libraries are large. */
export interface Readers {
  parseYaml: (text: string) => unknown;
  /** Newest first. */
  listSessions(options: { client: ClientName; project?: string }): Promise<SessionFiles[]>;
  latestCalls(path: string): Promise<{ began: string | undefined; entrypoint: string | undefined; calls: Call[] }>;
}
