import type { BuiltInTools, EffortLevel, KnownToolName, PatchHunk } from "@kit/types";
import { z } from "zod";
import { open } from "../../building.ts";
import { exact, type NoOtherNames, type Proof } from "../../exact.ts";

/** Schemas for the arguments and responses of the named tools. */
export type ToolSchemas<Name extends KnownToolName = KnownToolName> = {
  readonly [N in Name]: {
    input: z.ZodType<BuiltInTools[N]["input"]>;
    response: z.ZodType<BuiltInTools[N]["response"]>;
  };
};

type Part = "input" | "response";

/** {@link exact} for the `input` and `response` of each tool. */
export function exactTools<Name extends KnownToolName, Table extends Record<Name, Record<Part, z.ZodType>>>(
  table: Table &
    NoInfer<NoOtherNames<Record<Name, unknown>, Table>> &
    NoInfer<{ [N in Name]: { [P in Part]: Proof<BuiltInTools[N][P], z.output<Table[N][P]>> } }>,
): ToolSchemas<Name> {
  return table as unknown as ToolSchemas<Name>;
}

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
