import type { HookEventName, HookInput, HookInputMap, HookOutputMap } from "@kit/types";
import { createChecker } from "../checker.ts";
import type { ValidationResult } from "../validation.ts";
import { hookInputSchemas } from "./inputs.ts";
import { hookOutputSchemas } from "./outputs.ts";

/** The names of all events. */
export const hookEventNames: readonly HookEventName[] = Object.keys(hookInputSchemas) as HookEventName[];

const check = createChecker(hookInputSchemas, hookOutputSchemas, "PreToolUse");

/**
 * Checks an event from Claude Code. Unknown fields are kept and unknown tools are valid, so `tool_name` can hold a
 * name that its type does not list.
 *
 * @example
 * const result = validateHookInput(payload);
 * if (!result.success) console.error(result.error.message);
 */
export function validateHookInput(input: unknown): ValidationResult<HookInput> {
  return check.input(input) as ValidationResult<HookInput>;
}

/**
 * Returns `input`, which may also be JSON text, as an event of the given name.
 *
 * @throws {ValidationError} If it is another event, or not valid.
 */
export function parseHookInput<Event extends HookEventName>(input: unknown, eventName: Event): HookInputMap[Event] {
  return check.parse(input, eventName) as HookInputMap[Event];
}

/**
 * Checks a hook's reply, refusing keys that are unknown, misplaced or `null`. Pass `eventName` whenever it is known:
 * without it, a reply passes if it suits any event.
 */
export function validateHookOutput<Event extends HookEventName = HookEventName>(
  output: unknown,
  eventName?: Event,
): ValidationResult<HookOutputMap[Event]> {
  return check.output(output, eventName) as ValidationResult<HookOutputMap[Event]>;
}
