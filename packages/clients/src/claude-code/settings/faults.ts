import { isRecord } from "@kit/shared";
import { z } from "zod";
import type { SettingsFault } from "../../common/settings/contract.ts";
import { schemaFaults } from "../../common/settings/schema-faults.ts";

const common = {
  timeout: z.number().positive().optional(),
  statusMessage: z.string().optional(),
  if: z.string().optional(),
  once: z.boolean().optional(),
};

/** On other types of handler, the client takes any value. */
const onFailure = z.enum(["block", "continue"]).optional();

const handler = z.discriminatedUnion("type", [
  z.object({
    ...common,
    type: z.literal("command"),
    command: z.string(),
    args: z.array(z.string()).optional(),
    async: z.boolean().optional(),
    shell: z.enum(["bash", "powershell"]).optional(),
    onFailure,
  }),
  z.object({ ...common, type: z.literal(["prompt", "agent"]), prompt: z.string() }),
  z.object({ ...common, type: z.literal("http"), url: z.url(), onFailure }),
  z.object({ ...common, type: z.literal("mcp_tool"), server: z.string(), tool: z.string() }),
]);

const groups = z.array(z.object({ matcher: z.string().optional(), hooks: z.array(handler) }));
const rules = z.array(z.unknown()).optional();
const mode = z.enum(["acceptEdits", "auto", "bypassPermissions", "default", "dontAsk", "manual", "plan"]);

/** The keys that people most often edit by hand. The client checks many more, and is asked where it is installed. */
const settings = z.object({
  hooks: z.record(z.string(), groups).optional(),
  permissions: z
    .object({
      allow: rules,
      deny: rules,
      ask: rules,
      defaultMode: mode.optional(),
      additionalDirectories: z.array(z.string()).optional(),
    })
    .optional(),
  env: z.record(z.string(), z.unknown()).optional(),
  cleanupPeriodDays: z.int().positive().optional(),
  sandbox: z.object({ enabled: z.boolean().optional() }).optional(),
  statusLine: z.object({ type: z.literal("command"), command: z.string() }).optional(),
  apiKeyHelper: z.string().optional(),
  includeCoAuthoredBy: z.boolean().optional(),
  enabledPlugins: z.record(z.string(), z.unknown()).optional(),
  model: z.string().optional(),
  disableAllHooks: z.boolean().optional(),
  enableAllProjectMcpServers: z.boolean().optional(),
});

/** A bad handler under one of these events costs the whole file. Under any other, the client skips only that handler. */
const STRICT_EVENTS = new Set<unknown>(["PreToolUse", "PermissionRequest", "PreSkillShellCommand"]);

export function faults(value: Record<string, unknown>): SettingsFault[] {
  const invalid = schemaFaults(settings, value, ([key, event]) => {
    if (key !== "hooks") return true;
    // The client reads an event set to null as one with no hooks.
    return STRICT_EVENTS.has(event) && isRecord(value.hooks) && value.hooks[String(event)] !== null;
  });
  const outside = Object.keys(value).filter(
    (key) => STRICT_EVENTS.has(key) && groups.min(1).safeParse(value[key]).success,
  );
  return [
    ...invalid,
    ...outside.map((event) => ({
      place: "hooks",
      problem: `has ${event} outside it`,
      strayEvent: event,
      cure: 'Move it into "hooks".',
      dropsFile: true,
    })),
  ];
}
