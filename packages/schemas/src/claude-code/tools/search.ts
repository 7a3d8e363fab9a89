import { z } from "zod";
import { open } from "../../building.ts";
import { exactTools, type ToolSchemas } from "./common.ts";

const foundFilesFields = {
  filenames: z.array(z.string()),
  numFiles: z.number(),
  timedOut: z.boolean().optional(),
  stoppedByMessage: z.boolean().optional(),
};

const globResponse = open({
  ...foundFilesFields,
  durationMs: z.number(),
  truncated: z.boolean(),
  totalMatches: z.number().optional(),
  countIsComplete: z.boolean().optional(),
});

const grepMode = z.enum(["content", "files_with_matches", "count"]);

const grepInput = open({
  pattern: z.string(),
  path: z.string().optional(),
  glob: z.string().optional(),
  type: z.string().optional(),
  output_mode: grepMode.optional(),
  multiline: z.boolean().optional(),
  context: z.number().optional(),
  head_limit: z.number().optional(),
  offset: z.number().optional(),
  "-A": z.number().optional(),
  "-B": z.number().optional(),
  "-C": z.number().optional(),
  "-i": z.boolean().optional(),
  "-n": z.boolean().optional(),
  "-o": z.boolean().optional(),
});

const grepResponse = open({
  ...foundFilesFields,
  mode: grepMode.optional(),
  content: z.string().optional(),
  numLines: z.number().optional(),
  numMatches: z.number().optional(),
  totalFiles: z.number().optional(),
  totalLines: z.number().optional(),
  appliedLimit: z.number().optional(),
  appliedOffset: z.number().optional(),
});

const webFetchResponse = open({
  url: z.string(),
  code: z.number(),
  codeText: z.string(),
  bytes: z.number(),
  result: z.string(),
  durationMs: z.number(),
  artifactRead: open({ slug: z.string(), ver: z.string().optional(), seeded: z.literal(false).optional() }).optional(),
});

const webSearchResponse = open({
  query: z.string(),
  results: z.array(
    z.union([
      z.string(),
      open({
        tool_use_id: z.string(),
        content: z.array(open({ title: z.string(), url: z.string(), snippet: z.string().optional() })),
      }),
    ]),
  ),
  durationSeconds: z.number(),
  searchCount: z.number().optional(),
});

export const searchTools: ToolSchemas<"Glob" | "Grep" | "ToolSearch" | "WebFetch" | "WebSearch"> = exactTools({
  Glob: { input: open({ pattern: z.string(), path: z.string().optional() }), response: globResponse },
  Grep: { input: grepInput, response: grepResponse },
  ToolSearch: {
    input: open({ query: z.string(), max_results: z.number().optional() }),
    response: open({ matches: z.array(z.string()), query: z.string(), total_deferred_tools: z.number() }),
  },
  WebFetch: {
    input: open({ url: z.string(), prompt: z.string(), offset: z.number().optional() }),
    response: webFetchResponse,
  },
  WebSearch: {
    input: open({
      query: z.string(),
      allowed_domains: z.array(z.string()).optional(),
      blocked_domains: z.array(z.string()).optional(),
    }),
    response: webSearchResponse,
  },
});
