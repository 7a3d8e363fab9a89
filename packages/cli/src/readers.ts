import type { Readers } from "@kit/install";
import { latestCalls, listSessions } from "@kit/transcripts";
import { load } from "js-yaml";

/** `@kit/install`'s doctor reads this from `dist/readers.js`. */
export const readers: Readers = { parseYaml: load, listSessions, latestCalls };
