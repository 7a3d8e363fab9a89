import { z } from "zod";
import { anyObject } from "../building.ts";

/** Any line of a Codex rollout. */
export interface RolloutLine {
  /** Such as `session_meta`, `turn_context`, `response_item` or `event_msg`. */
  type: string;
  timestamp?: string;
  ordinal?: number;
  payload?: Record<string, unknown>;
  [field: string]: unknown;
}

export const rolloutLineSchema: z.ZodType<RolloutLine> = z.looseObject({
  type: z.string(),
  timestamp: z.string().optional(),
  ordinal: z.number().optional(),
  payload: anyObject.optional(),
});
