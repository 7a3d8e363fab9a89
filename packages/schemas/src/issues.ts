import type { z } from "zod";

/** One thing that is wrong with a value. */
export type ValidationIssue = {
  /** Where, such as `tool_input.todos[0].status`. Empty for the value as a whole. */
  path: string;
  message: string;
};

const LONGEST_QUOTE = 60;

/** Makes text from outside safe to print: control characters become escapes. */
export function printable(text: string): string {
  return text.replace(/\p{Cc}/gu, (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`);
}

function quote(text: string): string {
  return printable(JSON.stringify(text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE)}…` : text));
}

function formatPath(path: PropertyKey[]): string {
  return path
    .map((key) => {
      if (typeof key !== "string") return `[${String(key)}]`;
      return /^[\w-]{1,60}$/.test(key) ? `.${key}` : `[${quote(key)}]`;
    })
    .join("")
    .replace(/^\./, "");
}

function kindOf(value: unknown): string {
  if (value === null) return "null";
  return Array.isArray(value) ? "array" : typeof value;
}

function expectation(expected: string, input: unknown, received: string): string {
  return input === undefined ? `missing, expected ${expected}` : `expected ${expected}, got ${received}`;
}

function describeChoice(choices: readonly unknown[], input: unknown): string {
  const listed = choices.map((choice) => JSON.stringify(choice)).join(" or ");
  return expectation(listed, input, typeof input === "string" ? quote(input) : kindOf(input));
}

function depthOf(issues: z.core.$ZodIssue[]): number {
  return issues.reduce((deepest, { path }) => Math.max(deepest, path.length), 0);
}

function describeIssue(issue: z.core.$ZodIssue, parent: PropertyKey[]): ValidationIssue[] {
  const path = [...parent, ...issue.path];
  const here = (message: string): ValidationIssue[] => [{ path: formatPath(path), message }];
  switch (issue.code) {
    case "invalid_type":
      return here(expectation(issue.expected.replace("record", "object"), issue.input, kindOf(issue.input)));
    case "invalid_value":
      return here(describeChoice(issue.values, issue.input));
    case "unrecognized_keys":
      return issue.keys.map((key) => ({ path: formatPath([...path, key]), message: "not allowed here" }));
    case "invalid_union": {
      // The alternative that matched furthest in is most likely the one that was meant.
      const [closest] = issue.errors.toSorted((a, b) => depthOf(b) - depthOf(a) || a.length - b.length);
      return closest ? describeIssues(closest, path) : here(issue.message);
    }
    case "custom":
      return here(issue.params?.["quoteInput"] ? `${quote(String(issue.input))} ${issue.message}` : issue.message);
    default:
      return here(issue.message);
  }
}

/** Turns Zod's issues into a flat list that names each field and its fault. They must carry their input. */
export function describeIssues(issues: readonly z.core.$ZodIssue[], parent: PropertyKey[] = []): ValidationIssue[] {
  return issues.flatMap((issue) => describeIssue(issue, parent));
}
