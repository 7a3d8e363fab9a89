/** Arguments of `CronCreate`, which schedules a prompt. */
export type CronCreateInput = {
  /** Five fields, in the machine's time zone. */
  cron: string;
  prompt: string;
  /** Leaving it out means yes. */
  recurring?: boolean;
  /** Saves the job in the project, so that it outlives the session. */
  durable?: boolean;
};

type CronJob = { id: string; humanSchedule: string; durable?: boolean; nextFireAt?: number };

/** The new job. */
export type CronCreateResponse = CronJob & {
  recurring: boolean;
  maxAgeMs?: number;
  otherOneShots?: { id: string; humanSchedule: string; prompt: string }[];
};

/** Arguments of `CronDelete`. */
export type CronDeleteInput = { id: string };

/** The job that was deleted. */
export type CronDeleteResponse = { id: string; endedLoopWakeup?: true };

/** Every scheduled job. */
export type CronListResponse = { jobs: (CronJob & { cron: string; prompt: string; recurring?: boolean })[] };

/** Arguments of `ScheduleWakeup`, which paces a `/loop`. With `stop` it ends the loop and needs nothing else. */
export type ScheduleWakeupInput = {
  delaySeconds?: number;
  reason?: string;
  prompt?: string;
  stop?: boolean;
  noop?: boolean;
};

/** When the session will really wake, which may differ from what was asked. */
export type ScheduleWakeupResponse = {
  scheduledFor: number;
  clampedDelaySeconds: number;
  wasClamped: boolean;
  stopped?: boolean;
  cancelledWakeups?: number;
  endsTurnWhenAlone?: boolean;
  outsideLoop?: boolean;
};

/** Arguments of `RemoteTrigger`, which manages agents scheduled in the cloud. */
export type RemoteTriggerInput = {
  action: "list" | "get" | "create" | "update" | "run" | "create_webhook_trigger" | "list_runs" | "get_run_log";
  trigger_id?: string;
  session_id?: string;
  cursor?: string;
  body?: Record<string, unknown>;
};

/** The service's answer. `json` is text that has yet to be parsed. */
export type RemoteTriggerResponse = { status: number; json: string; summary?: string };
