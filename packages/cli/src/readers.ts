import type { Readers } from "@kit/install";
import { latestCalls, listSessions } from "@kit/transcripts";
import { load } from "js-yaml";

export const readers: Readers = { parseYaml: load, listSessions, latestCalls };
