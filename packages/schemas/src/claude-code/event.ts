import type { BaseHookInput, HookEventName } from "@kit/types";
import { z } from "zod";
import { open } from "../building.ts";
import { exact } from "../exact.ts";

type CommonFields = Omit<BaseHookInput, "hook_event_name">;

const commonFields = {
  session_id: z.string(),
  transcript_path: z.string(),
  cwd: z.string(),
  prompt_id: z.string().optional(),
  permission_mode: z.string().optional(),
  agent_id: z.string().optional(),
  agent_type: z.string().optional(),
  effort: open({ level: z.string() }).optional(),
  model: z.string().optional(),
  context_window: open({ context_window_size: z.number() }).optional(),
};

// `event` can only assert its result's type, so the common part is proved here.
exact(open(commonFields)) satisfies z.ZodType<CommonFields>;

/** The input of the event `name`: the fields that all events have, and its own. */
export function event<Name extends HookEventName, Shape extends z.ZodRawShape>(
  name: Name,
  fields: Shape,
): z.ZodType<CommonFields & { hook_event_name: Name } & z.output<z.ZodObject<Shape>>> {
  return open({ ...commonFields, hook_event_name: z.literal(name), ...fields }) as z.ZodType as z.ZodType<never>;
}
