import { z } from "zod";
import type { SettingsFault } from "../../common/settings/contract.ts";
import { schemaFaults } from "../../common/settings/schema-faults.ts";
import { CODEX_EVENTS } from "../wire/events.ts";

const common = {
  timeout: z.int().nonnegative().nullish(),
  onFailure: z.enum(["block", "continue"]).nullish(),
  statusMessage: z.string().nullish(),
};

const handler = z.discriminatedUnion("type", [
  z.object({
    ...common,
    type: z.literal("command"),
    command: z.string(),
    commandWindows: z.string().nullish(),
    async: z.boolean().optional(),
    additionalContextLimit: z.int().nonnegative().nullish(),
  }),
  z.object({
    ...common,
    type: z.literal("mcp_tool"),
    server: z.string(),
    tool: z.string(),
    input: z.record(z.string(), z.unknown()).optional(),
  }),
  // Codex skips these, and keeps the file.
  z.object({ type: z.literal(["prompt", "agent"]) }),
]);

const group = z.object({ matcher: z.string().nullish(), hooks: z.array(handler).optional() });

function byEvent(groups: z.ZodType): z.ZodType {
  const events = Object.keys(CODEX_EVENTS);
  return z.object(Object.fromEntries(events.map((event) => [event, z.array(groups).optional()]))).optional();
}

/** Events that Codex does not know are ignored, whatever they hold. Any other fault costs the whole file. */
const file = z.strictObject({ description: z.string().nullish(), hooks: byEvent(group) });

/** A handler that stands where a group should is read as a group with no hooks. */
const wrapped = z.object({ hooks: byEvent(z.object({ hooks: z.array(z.unknown()) })) });

export function faults(value: Record<string, unknown>): SettingsFault[] {
  const dropping = schemaFaults(file, value, () => true);
  return dropping.length > 0 ? dropping : schemaFaults(wrapped, value, () => false);
}
