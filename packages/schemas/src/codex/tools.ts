import type { BuiltInTools, KnownToolName } from "@kit/types/codex";
import { z } from "zod";
import { open } from "../building.ts";
import { exact } from "../exact.ts";

/** Schemas for the `input` and `response` of each built-in tool. They keep unknown fields. */
export const toolSchemas: {
  readonly [Name in KnownToolName]: {
    input: z.ZodType<BuiltInTools[Name]["input"]>;
    response: z.ZodType<BuiltInTools[Name]["response"]>;
  };
} = {
  Bash: {
    input: exact(open({ command: z.string(), description: z.string().optional() })),
    response: exact(z.string()),
  },
  apply_patch: { input: exact(open({ command: z.string() })), response: exact(z.string()) },
  view_image: { input: exact(open({ path: z.string() })), response: exact(z.unknown()) },
  collaborationspawn_agent: {
    input: exact(open({ task_name: z.string(), message: z.string(), fork_turns: z.string().optional() })),
    response: exact(z.string()),
  },
};
