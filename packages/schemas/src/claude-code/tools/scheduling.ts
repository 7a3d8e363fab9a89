import { z } from "zod";
import { anyObject, open } from "../../building.ts";
import { exactTools, type ToolSchemas } from "./common.ts";

const cronJobFields = {
  id: z.string(),
  humanSchedule: z.string(),
  durable: z.boolean().optional(),
  nextFireAt: z.number().optional(),
};

const cronCreateResponse = open({
  ...cronJobFields,
  recurring: z.boolean(),
  maxAgeMs: z.number().optional(),
  otherOneShots: z.array(open({ id: z.string(), humanSchedule: z.string(), prompt: z.string() })).optional(),
});

const cronListResponse = open({
  jobs: z.array(open({ ...cronJobFields, cron: z.string(), prompt: z.string(), recurring: z.boolean().optional() })),
});

const remoteTriggerInput = open({
  action: z.enum(["list", "get", "create", "update", "run", "create_webhook_trigger", "list_runs", "get_run_log"]),
  trigger_id: z.string().optional(),
  session_id: z.string().optional(),
  cursor: z.string().optional(),
  body: anyObject.optional(),
});

const scheduleWakeupInput = open({
  delaySeconds: z.number().optional(),
  reason: z.string().optional(),
  prompt: z.string().optional(),
  stop: z.boolean().optional(),
  noop: z.boolean().optional(),
});

const scheduleWakeupResponse = open({
  scheduledFor: z.number(),
  clampedDelaySeconds: z.number(),
  wasClamped: z.boolean(),
  stopped: z.boolean().optional(),
  cancelledWakeups: z.number().optional(),
  endsTurnWhenAlone: z.boolean().optional(),
  outsideLoop: z.boolean().optional(),
});

export const schedulingTools: ToolSchemas<
  "CronCreate" | "CronDelete" | "CronList" | "RemoteTrigger" | "ScheduleWakeup"
> = exactTools({
  CronCreate: {
    input: open({
      cron: z.string(),
      prompt: z.string(),
      recurring: z.boolean().optional(),
      durable: z.boolean().optional(),
    }),
    response: cronCreateResponse,
  },
  CronDelete: {
    input: open({ id: z.string() }),
    response: open({ id: z.string(), endedLoopWakeup: z.literal(true).optional() }),
  },
  CronList: { input: anyObject, response: cronListResponse },
  RemoteTrigger: {
    input: remoteTriggerInput,
    response: open({ status: z.number(), json: z.string(), summary: z.string().optional() }),
  },
  ScheduleWakeup: { input: scheduleWakeupInput, response: scheduleWakeupResponse },
});
