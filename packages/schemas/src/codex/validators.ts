import type { HookEventName, HookInput, HookInputMap, HookOutputMap } from "@kit/types/codex";
import { createChecker } from "../checker.ts";
import type { ValidationResult } from "../validation.ts";
import { hookInputSchemas } from "./inputs.ts";
import { hookOutputSchemas } from "./outputs.ts";

const check = createChecker(hookInputSchemas, hookOutputSchemas, "Stop");

/** The names of all of Codex's events. */
export const hookEventNames: readonly HookEventName[] = Object.keys(hookInputSchemas) as HookEventName[];

/** Whether `value` names one of Codex's events, in the exact letter case. */
export function isHookEventName(value: unknown): value is HookEventName {
  return hookEventNames.includes(value as HookEventName);
}

/** Whether `input` is a valid event of that name from Codex. */
export function isHookInputOfType<Event extends HookEventName>(
  input: unknown,
  eventName: Event,
): input is HookInputMap[Event] {
  return check.input(input).success && (input as HookInput).hook_event_name === eventName;
}

/** Checks an event from Codex. Unknown fields are kept, and unknown tools are valid. */
export function validateHookInput(input: unknown): ValidationResult<HookInput> {
  return check.input(input) as ValidationResult<HookInput>;
}

/** Returns `input`, which may also be JSON text, as an event of the given name, or throws a `ValidationError`. */
export function parseHookInput<Event extends HookEventName>(input: unknown, eventName: Event): HookInputMap[Event] {
  return check.parse(input, eventName) as HookInputMap[Event];
}

/** Checks that Codex would obey a reply. Without `eventName`, it passes if it suits any event. */
export function validateHookOutput<Event extends HookEventName = HookEventName>(
  output: unknown,
  eventName?: Event,
): ValidationResult<HookOutputMap[Event]> {
  return check.output(output, eventName) as ValidationResult<HookOutputMap[Event]>;
}
