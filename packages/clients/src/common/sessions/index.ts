import type { JsonObject } from "@kit/shared";
import type { ClientName } from "@kit/types/config";
import { DEFAULT_CLIENT } from "../../lookup.ts";
import { gather } from "../gather.ts";
import type { Sessions } from "./contract.ts";

export { COMPRESSED } from "./bytes.ts";
export type * from "./contract.ts";
export * from "./errors.ts";
export type * from "./events.ts";
export { firstRecord } from "./files.ts";
export { lineBatches, type LinePlace, MAX_LINE_BYTES, type RawLine } from "./lines.ts";
export { isTooDeep, MAX_NESTING } from "./nesting.ts";
export { type Request, type Tokens, totalOf, UNKNOWN } from "./request.ts";
export { describeUsageProblem, type Scan, type UsageProblem } from "./scan.ts";

/** The clients whose sessions kit can read. */
export const SESSIONS: ReadonlyMap<ClientName, Sessions> = gather(
  import.meta.glob<Sessions>("../../*/sessions.ts", { eager: true, import: "sessions" }),
);

/** The client that wrote a file which starts with this line. */
export function writerOf(first: JsonObject): Sessions {
  return [...SESSIONS.values()].find((client) => client.recognises?.(first)) ?? SESSIONS.get(DEFAULT_CLIENT.name)!;
}

/** The lines of a transcript that is no file. `undefined` for the path of a file. */
export function exportedLines(path: string): Promise<JsonObject[] | undefined> {
  return askClients((client) => client.exported?.(path));
}

/** The first answer that some client gives, in the list's order. */
export async function askClients<Answer>(
  ask: (client: Sessions) => Promise<Answer | undefined> | undefined,
): Promise<Answer | undefined> {
  for (const client of SESSIONS.values()) {
    const answer = await ask(client);
    if (answer !== undefined) return answer;
  }
  return undefined;
}
