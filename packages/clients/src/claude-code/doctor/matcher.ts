import { hookInputSchemas, toolSchemas } from "@kit/schemas";
import { neverMatches, type Remark } from "../../common/doctor/finding.ts";
import {
  compile,
  fieldValues,
  ignoredMatcher,
  patternRemarks,
  regexMatcherRemarks,
  type Vocabulary,
} from "../../common/doctor/patterns.ts";
import { eventSpec } from "../../contract.ts";
import { wire as client } from "../wire.ts";

export const tools: Vocabulary = {
  noun: "tool",
  names: Object.keys(toolSchemas),
  tools: true,
  replaced: new Map([
    ["MultiEdit", "Edit"],
    ["NotebookRead", "Read"],
    ["LS", "Bash"],
    ["Task", "Agent"],
  ]),
};

/** The client's own matchers still take the old name of Agent. */
export const matcherTools: Vocabulary = { ...tools, names: [...tools.names, "Task"] };

export function matchValues(event: string): Vocabulary | undefined {
  return fieldValues(client, hookInputSchemas, event);
}

/** A matcher of these characters is a list of exact names. Any other is a regular expression. */
function namesIn(matcher: string): string[] | undefined {
  return /^[\w|, -]+$/.test(matcher) ? matcher.split(/[|,]/).flatMap((name) => name.trim() || []) : undefined;
}

export function accepts(matcher: string | undefined, tool: string): boolean {
  if (!matcher || matcher === "*") return true;
  const regex = compile(matcher);
  return (["Agent", "Task"].includes(tool) ? ["Agent", "Task"] : [tool]).some(
    (name) => namesIn(matcher)?.includes(name) ?? (regex instanceof RegExp && regex.test(name)),
  );
}

export function matcherRemarks(event: string, matcher: string): Remark[] {
  // On FileChanged it is a list of files to watch.
  if (["", "*", ".*"].includes(matcher) || event === "FileChanged") return [];
  const { tool, match } = eventSpec(client, event);
  if (!tool && !match) return [ignoredMatcher(event)];
  const vocabulary = match ? matchValues(event) : matcherTools;
  const names = namesIn(matcher);
  if (names) return vocabulary ? patternRemarks(names, vocabulary) : [];

  const rule = /^(\w+)\(.*\)$/.exec(matcher)?.[1];
  if (rule && tools.names.includes(rule) && !tools.names.some((name) => accepts(matcher, name))) {
    const cure = `Use the matcher "${rule}", and put "if": ${JSON.stringify(matcher)} on the handler.`;
    return neverMatches(matcher, "it is a permission rule, not a matcher", cure);
  }
  const cure = 'List exact names with |, or correct the expression: "any text" is .* and not *';
  return regexMatcherRemarks(matcher, vocabulary, cure);
}
