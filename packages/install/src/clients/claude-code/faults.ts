import { isRecord } from "@kit/runtime/engine";
import { z } from "zod";
import { schemaFaults } from "../schema-faults.ts";
import type { SettingsFault } from "../settings-format.ts";

const common = {
  timeout: z.number().positive().optional(),
  onFailure: z.enum(["block", "continue"]).optional(),
  statusMessage: z.string().optional(),
  if: z.string().optional(),
  once: z.boolean().optional(),
};

const handler = z.discriminatedUnion("type", [
  z.object({
    ...common,
    type: z.literal("command"),
    command: z.string(),
    args: z.array(z.string()).optional(),
    async: z.boolean().optional(),
  }),
  z.object({ ...common, type: z.literal(["prompt", "agent"]), prompt: z.string() }),
  z.object({ ...common, type: z.literal("http"), url: z.string() }),
  z.object({ ...common, type: z.literal("mcp_tool"), server: z.string(), tool: z.string() }),
]);

const groups = z.array(z.object({ matcher: z.string().optional(), hooks: z.array(handler) }));
const rules = z.array(z.unknown()).optional();

/** The keys that people edit by hand. The client checks many more, which its own commands write. */
const settings = z.object({
  hooks: z.record(z.string(), groups).optional(),
  permissions: z.object({ allow: rules, deny: rules, ask: rules }).optional(),
  env: z.record(z.string(), z.unknown()).optional(),
  model: z.string().optional(),
  disableAllHooks: z.boolean().optional(),
  enableAllProjectMcpServers: z.boolean().optional(),
});

/** Under any other event, the client skips only the bad entry. */
const STRICT_EVENTS = new Set<unknown>(["PreToolUse", "PermissionRequest", "PreSkillShellCommand"]);

export function faults(value: Record<string, unknown>): SettingsFault[] {
  return schemaFaults(settings, value, ([key, event]) => {
    if (key !== "hooks") return true;
    // The client reads an event set to null as one with no hooks.
    return STRICT_EVENTS.has(event) && isRecord(value.hooks) && value.hooks[String(event)] !== null;
  });
}
