import { hookInputSchemas, toolSchemas } from "@kit/schemas/codex";
import { neverMatches, type Remark } from "../../common/doctor/finding.ts";
import {
  fieldValues,
  ignoredMatcher,
  patternRemarks,
  regexMatcherRemarks,
  type Vocabulary,
} from "../../common/doctor/patterns.ts";
import { eventSpec } from "../../contract.ts";
import { wire as client } from "../wire.ts";

export const tools: Vocabulary = { noun: "tool", names: Object.keys(toolSchemas), tools: true };

/** In Codex's own matchers, Edit and Write stand for apply_patch. */
const matcherTools: Vocabulary = { ...tools, names: [...tools.names, "Edit", "Write"] };

/** Names that people expect to match, each with the one that does. */
const INSTEAD = new Map([
  ...["exec_command", "shell", "Read", "Grep", "Glob"].map((name) => [name, "Bash"] as const),
  ...["MultiEdit", "NotebookEdit"].map((name) => [name, "apply_patch"] as const),
  ...["Agent", "Task", "spawn_agent"].map((name) => [name, "collaborationspawn_agent"] as const),
]);

export function matchValues(event: string): Vocabulary | undefined {
  return fieldValues(client, hookInputSchemas, event);
}

export function matcherRemarks(event: string, matcher: string): Remark[] {
  if (["", "*", ".*"].includes(matcher)) return [];
  const { tool, match } = eventSpec(client, event);
  if (!tool && !match) return [ignoredMatcher(event)];

  if (/^\w+(?:\s*,\s*\w+)+$/.test(matcher))
    return neverMatches(matcher, "Codex does not split at commas", `Write ${matcher.replaceAll(/\s*,\s*/g, "|")}`);
  if (tool && /^mcp__[\w.*]*-[\w.*-]*$/.test(matcher))
    return neverMatches(matcher, "Codex spells a hyphen as an underscore", `Write ${matcher.replaceAll("-", "_")}`);
  const vocabulary = match ? matchValues(event) : matcherTools;
  if (!/^[\w|]+$/.test(matcher)) {
    if (/\(\?<?[=!]/.test(matcher))
      return neverMatches(matcher, "Codex has no look-around", "List the names that it should match, with |.");
    // Inline flags are Codex's own syntax, which it alone can judge.
    if (/\(\?[a-zP]/.test(matcher)) return [];
    return regexMatcherRemarks(matcher, vocabulary, "List exact names with |, or correct the expression.");
  }

  const names = matcher.split("|").filter(Boolean);
  return names.flatMap((name) => {
    const instead = tool && INSTEAD.get(name);
    if (!instead) return vocabulary ? patternRemarks([name], vocabulary) : [];
    const covered =
      names.includes(instead) || (instead === "apply_patch" && names.some((one) => /^(?:Edit|Write)$/.test(one)));
    return covered ? [] : neverMatches(name, "Codex's hooks know no such tool", `Use "${instead}".`);
  });
}
