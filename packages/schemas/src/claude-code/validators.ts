import type { HookEventName, HookInput, HookInputMap, HookOutput, HookOutputMap } from "@kit/types";
import { z } from "zod";
import { open } from "../building.ts";
import { safeParseJSON, validate, ValidationError, type ValidationResult } from "../validation.ts";
import { isHookEventName } from "./guards.ts";
import { hookInputSchemas } from "./inputs.ts";
import { hookOutputSchemas } from "./outputs.ts";

/** The names of all events. */
export const hookEventNames: readonly HookEventName[] = Object.keys(hookInputSchemas) as HookEventName[];

// Reading the name first gives the faults against one event, where a union would list those against all of them.
const knownEvent = z
  .string()
  .pipe(z.custom<HookEventName>(isHookEventName, { error: "is not a known event", params: { quoteInput: true } }));
const namedInput = open({ hook_event_name: knownEvent });
const namedOutput = open({ hookSpecificOutput: open({ hookEventName: knownEvent }).optional() });

/**
 * Checks an event from Claude Code. Unknown fields are kept and unknown tools are valid, so `tool_name` can hold a
 * name that its type does not list.
 *
 * @example
 * const result = validateHookInput(payload);
 * if (!result.success) console.error(result.error.message);
 */
export function validateHookInput(input: unknown): ValidationResult<HookInput> {
  const named = validate(namedInput, input, "hook input");
  if (!named.success) return named;
  const eventName = named.data.hook_event_name;
  return validate<HookInput>(hookInputSchemas[eventName], input, `${eventName} input`);
}

/**
 * Returns `input`, which may also be JSON text, as an event of the given name.
 *
 * @throws {ValidationError} If it is another event, or not valid.
 */
export function parseHookInput<Event extends HookEventName>(input: unknown, eventName: Event): HookInputMap[Event] {
  const subject = `${eventName} input`;
  const value = typeof input === "string" ? unwrap(safeParseJSON(input)) : input;
  unwrap(validate(open({ hook_event_name: z.literal(eventName) }), value, subject));
  return unwrap(validateHookInput(value)) as HookInputMap[Event];
}

/**
 * Checks a hook's reply, refusing keys that are unknown, misplaced or `null`. Pass `eventName` whenever it is known:
 * without it, a reply passes if it suits any event.
 */
export function validateHookOutput<Event extends HookEventName = HookEventName>(
  output: unknown,
  eventName?: Event,
): ValidationResult<HookOutputMap[Event]>;
export function validateHookOutput(output: unknown, eventName?: HookEventName): ValidationResult<HookOutput> {
  if (eventName !== undefined) {
    const known = validate(knownEvent, eventName, "event name");
    return known.success ? validateReply(output, eventName) : known;
  }
  const named = validate(namedOutput, output, "hook output");
  if (!named.success) return named;
  const claimed = named.data.hookSpecificOutput?.hookEventName;
  // PreToolUse takes every top-level field that any event does.
  return claimed ? validateHookOutput(output, claimed) : validate(hookOutputSchemas.PreToolUse, output, "hook output");
}

function validateReply(output: unknown, eventName: HookEventName): ValidationResult<HookOutput> {
  const schema = hookOutputSchemas[eventName];
  const subject = `${eventName} output`;
  const result = validate<HookOutput>(schema, output, subject);
  if (result.success) return result;

  // The commonest mistake is a right key one level too high, so that one gets its cure.
  const fitsNested = (key: string): boolean => {
    const value = (output as Record<string, unknown> | undefined)?.[key];
    const moved = { hookSpecificOutput: { hookEventName: eventName, [key]: value } };
    return value !== undefined && schema.safeParse(moved).success;
  };
  const issues = result.error.issues.map((issue) =>
    fitsNested(issue.path) ? { ...issue, message: "belongs inside hookSpecificOutput" } : issue,
  );
  return { success: false, error: new ValidationError(subject, issues) };
}

function unwrap<T>(result: ValidationResult<T>): T {
  if (!result.success) throw result.error;
  return result.data;
}
