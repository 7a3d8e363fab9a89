import { fault, neverMatches, type Remark, warning } from "../../common/doctor/finding.ts";
import { patternRemarks } from "../../common/doctor/patterns.ts";
import type { Handler } from "../../common/settings/contract.ts";
import { eventSpec } from "../../contract.ts";
import { wire as client } from "../wire.ts";
import { accepts, matcherRemarks, matcherTools } from "./matcher.ts";

/** Why a handler's `if` never lets it run. */
export function conditionRemarks({ event, matcher, value: { if: condition } }: Handler): Remark[] {
  if (typeof condition !== "string" || condition === "") return [];
  const { tool: isCall, match } = eventSpec(client, event);
  const notACall = `A hook with "if" never runs on ${event}, which is not about a tool call.`;
  if (!isCall) return [fault("matcher", notACall, 'Remove "if".')];
  const never = (why: string, cure: string): Remark[] => neverMatches(condition, why, cure);

  const [, tool, content = ""] = /^([A-Z]\w*|mcp__[\w*-]+|\w+(?=\())(?:\((.*)\))?$/s.exec(condition) ?? [];
  if (/\)[\s|,&]+(?:or |and )?[A-Z]\w*(?:\(|$)|^[A-Z]\w*\s*[|,]/.test(condition))
    return never('"if" holds one permission rule', "Give each rule a handler.");
  const example = "Write Tool(pattern), such as Bash(git push *), with no space around it.";
  if (!tool) return never("it is not a permission rule", example);
  if (tool.startsWith("mcp__")) return [];
  const misnamed = patternRemarks([tool], matcherTools);
  if (misnamed.length > 0) return misnamed;

  const isValidToolMatcher =
    typeof matcher === "string" &&
    !match &&
    matcherRemarks(event, matcher).every(({ severity }) => severity !== "fault");
  if (isValidToolMatcher && !accepts(matcher, tool))
    return never(`the matcher "${matcher}" lets no ${tool} call through`, "Name the same tool in both.");
  if (["Read", "Edit", "Write"].includes(tool) && /\||\{.*,.*\}/.test(content))
    return never("a rule's path has no alternatives", "Give each pattern a handler.");
  if (tool !== "Bash" || !/^[^"']*(?:\||&&)/.test(content)) return [];
  const problem = `"${condition}" is compared with each command of a line alone, so | and && match only inside quotes.`;
  return [warning("matcher", problem, "Name one command, and give each rule a handler.")];
}
