import { getClient } from "@kit/runtime/engine";
import { z } from "zod";
import { schemaFaults } from "../schema-faults.ts";
import type { SettingsFault } from "../settings-format.ts";

const common = {
  timeout: z.int().nonnegative().nullish(),
  onFailure: z.enum(["block", "continue"]).nullish(),
  statusMessage: z.string().nullish(),
};

const handler = z.discriminatedUnion("type", [
  z.object({ ...common, type: z.literal("command"), command: z.string(), async: z.boolean().optional() }),
  z.object({ ...common, type: z.literal("mcp_tool"), server: z.string(), tool: z.string() }),
  // Codex skips these, and keeps the file.
  z.object({ type: z.literal(["prompt", "agent"]) }),
]);

const groups = z.array(z.object({ matcher: z.string().nullish(), hooks: z.array(handler).optional() })).optional();

/** Events that Codex does not know are ignored, whatever they hold. Any other fault costs the whole file. */
const file = z.strictObject({
  description: z.string().nullish(),
  hooks: z
    .object(Object.fromEntries(Object.keys(getClient("codex").events).map((event) => [event, groups])))
    .optional(),
});

export function faults(value: Record<string, unknown>): SettingsFault[] {
  return schemaFaults(file, value, () => true).map((fault) => ({ ...fault, place: fault.place || "The top level" }));
}
