import type { Payload } from "@kit/clients";
import { isRecord, subjectOf } from "@kit/shared";
import type { Known } from "./known.ts";
import { cut, describeScript } from "./script.ts";
import { MARK } from "./vocabulary.ts";

const MAX_SUMMARY = 500;
const MAX_FILES = 20;

/**
 * Enough to recognise an event, in words that are known to be harmless. `match` is the field that the client's matcher
 * looks at, and `reason` tells which commands of a long script matter most.
 */
export function summarize(event: Payload, match: string | undefined, reason: string, known: Known): string {
  if (isRecord(event.tool_input)) return cut(ofCall(event.tool_name, event.tool_input, reason, known), MAX_SUMMARY);
  if (typeof event.prompt === "string") return `${event.prompt.length} characters`;
  const matched = event[match ?? ""];
  return typeof matched === "string" ? cut(matched, MAX_SUMMARY) : "";
}

function ofCall(tool: string | undefined, input: Record<string, unknown>, reason: string, known: Known): string {
  const { field, text = "" } = subjectOf(input) ?? {};
  if (field === "command") {
    if (tool === "apply_patch") return patchedFiles(text, known);
    const place = { known, powershell: tool === "PowerShell", reason, folder: known.cwd, depth: 0 };
    return describeScript(text, place, MAX_SUMMARY - 2);
  }
  if (field?.endsWith("_path")) return tool === "Write" ? known.newFile(text) : known.path(text);
  if (field === "url") return known.url(text);
  // Only the field names are shown. An odd one is dropped, since a model may have put a value there.
  return Object.keys(input)
    .map((name) => (/^[a-z_-]{1,40}$/i.test(name) ? name : known.drop(name)))
    .join(", ");
}

function patchedFiles(patch: string, known: Known): string {
  const files: string[] = [];
  for (const [, action = "", path = ""] of patch.matchAll(/^\*\*\* (Add|Update|Delete|Move)(?: File| to): (.+)/gm)) {
    if (files.length === MAX_FILES) return `${files.join(", ")}, ${MARK}`;
    files.push(`${action === "Move" ? "Move to" : action} ${known.newFile(path.trim())}`);
  }
  return files.join(", ") || MARK;
}
