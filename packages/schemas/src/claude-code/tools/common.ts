import type { BuiltInTools, EffortLevel, KnownToolName, PatchHunk } from "@kit/types";
import { z } from "zod";
import { open } from "../../building.ts";
import { exact } from "../../exact.ts";

/** Schemas for the arguments and responses of the named tools. */
export type ToolSchemas<Name extends KnownToolName = KnownToolName> = {
  readonly [N in Name]: {
    input: z.ZodType<BuiltInTools[N]["input"]>;
    response: z.ZodType<BuiltInTools[N]["response"]>;
  };
};

export const effortLevel: z.ZodType<EffortLevel> = exact(z.enum(["low", "medium", "high", "xhigh", "max"]));

export const patchHunk: z.ZodType<PatchHunk> = exact(
  open({
    oldStart: z.number(),
    oldLines: z.number(),
    newStart: z.number(),
    newLines: z.number(),
    lines: z.array(z.string()),
  }),
);
