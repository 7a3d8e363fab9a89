import { z } from "zod";
import { open } from "./building.ts";
import { safeParseJSON, validate, ValidationError, type ValidationResult } from "./validation.ts";

type Schemas = Readonly<Record<string, z.ZodType>>;

/** The checks on one client's events and replies. That client's validators give the results their types. */
export interface Checker {
  input(input: unknown): ValidationResult<unknown>;
  parse(input: unknown, eventName: string): unknown;
  output(output: unknown, eventName?: string): ValidationResult<unknown>;
}

/** `widest` is the event whose reply takes every top-level field that any event's does. */
export function createChecker(inputs: Schemas, outputs: Schemas, widest: string): Checker {
  // Reading the name first gives the faults against one event, where a union would list those against all of them.
  const isKnown = (name: unknown): boolean => Object.hasOwn(inputs, name as string);
  const knownEvent = z
    .string()
    .pipe(z.custom<string>(isKnown, { error: "is not a known event", params: { quoteInput: true } }));
  const namedInput = open({ hook_event_name: knownEvent });
  const namedOutput = open({ hookSpecificOutput: open({ hookEventName: knownEvent }).optional() });

  const checker: Checker = {
    input(input) {
      const named = validate(namedInput, input, "hook input");
      if (!named.success) return named;
      const eventName = named.data.hook_event_name;
      return validate(inputs[eventName]!, input, `${eventName} input`);
    },
    parse(input, eventName) {
      const value = typeof input === "string" ? unwrap(safeParseJSON(input)) : input;
      unwrap(validate(open({ hook_event_name: z.literal(eventName) }), value, `${eventName} input`));
      return unwrap(checker.input(value));
    },
    output(output, eventName) {
      if (eventName !== undefined) {
        const known = validate(knownEvent, eventName, "event name");
        return known.success ? validateReply(outputs[eventName]!, output, eventName) : known;
      }
      const named = validate(namedOutput, output, "hook output");
      if (!named.success) return named;
      const claimed = named.data.hookSpecificOutput?.hookEventName;
      return claimed ? checker.output(output, claimed) : validate(outputs[widest]!, output, "hook output");
    },
  };
  return checker;
}

function validateReply(schema: z.ZodType, output: unknown, eventName: string): ValidationResult<unknown> {
  const subject = `${eventName} output`;
  const result = validate(schema, output, subject);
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
