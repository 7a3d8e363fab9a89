import { existsSync, realpathSync } from "node:fs";
import { basename, dirname } from "node:path";
import { askGit, checkoutDirOf, type FileChange, fileChanges, readFileText } from "@kit/effects";
import { addedIssues } from "./added-issues.ts";
import { assertFormat } from "./assert-format.ts";
import {
  type CallNotes,
  type FormatAnswer,
  type FormatContext,
  formatDefinition,
  type FormatEvent,
  type FormatHook,
  type FormatVerdict,
  notesFor,
} from "./definition.ts";
import { coverageOf, shortPath } from "./files.ts";
import { describeIssues, describeOutline } from "./report.ts";
import type { FormatIssue, MarkdownFormat } from "./types.ts";
import { findIssues } from "./validate.ts";

/** `decision` is unset for no opinion. A format never approves a call. */
export type FormatDecision = { decision: "deny"; reason: string } | { decision?: undefined; reason?: undefined };

/**
 * The hook that kit makes of a format.
 *
 * @example
 * await testHook(formatHook(format), preToolUse("Write", { file_path: "CLAUDE.md", content: "# Notes" }));
 */
export function formatHook(format: MarkdownFormat): FormatHook {
  return formatDefinition(format, (_, event, context) =>
    event.hook_event_name === "PreToolUse" ? judgeBefore(format, event, context) : judgeAfter(format, event, context),
  );
}

/** A function that judges a call to an editing tool, for use outside kit's engine. Patterns are relative to `cwd`. */
export function createFormatHookFunction(
  format: MarkdownFormat,
): (toolName: string, toolInput: unknown, cwd: string) => Promise<FormatDecision> {
  assertFormat(format);
  return async (tool_name, tool_input, cwd) => {
    const event = { hook_event_name: "PreToolUse", tool_name, tool_input, cwd };
    const files = fileChanges(event)
      .map(({ path }) => path)
      .filter(coverageOf(format, cwd));
    const verdict = await judgeBefore(format, event, { files, projectDir: cwd, store: new Map() });
    return verdict ? { decision: "deny", reason: verdict.reason } : {};
  };
}

async function judgeBefore(
  format: MarkdownFormat,
  event: FormatEvent,
  { files, projectDir, store }: FormatContext,
): Promise<FormatVerdict | undefined> {
  const changes = new Map(fileChanges(event).map((change) => [realPath(change.path), change]));
  const notes: CallNotes = {};
  const reports: string[] = [];
  for (const path of new Set(files)) {
    const change = changes.get(realPath(path));
    const earlier = () => issuesOnDisk(format, origin(format, change, projectDir) ?? path);
    const content = change?.content?.();
    notes[path] = content === undefined ? await earlier() : "judged";
    const issues = content === undefined ? [] : await findIssues(content, format);
    const added = issues.length > 0 ? addedIssues(await earlier(), issues) : [];
    if (added.length > 0)
      reports.push(`${shownPath(path, event, projectDir)} would break its format:`, describeIssues(added));
  }
  if (reports.length > 0) return { verb: "deny", reason: reports.join("\n") + describeOutline(format) };
  store.set(event.tool_use_id ?? "", notes);
  return undefined;
}

/** Checks files after the call, for changes whose result could not be predicted, such as a shell command's. */
async function judgeAfter(
  format: MarkdownFormat,
  event: FormatEvent,
  { files, changes = [], projectDir, store }: FormatContext,
): Promise<FormatAnswer> {
  const notes = notesFor(event, store);
  const broken: string[] = [];
  const reports: string[] = [];
  for (const path of new Set(files)) {
    const content = readFileText(path);
    if (content === undefined) continue;
    const issues = await findIssues(content, format);
    if (issues.length === 0) continue;
    const noted = notes[path];
    const seen = changes.find((change) => change.path === path);
    const earlier = Array.isArray(noted) ? noted : await issuesIn(format, seen && (seen.before?.() ?? committed(path)));
    const added = addedIssues(earlier, issues);
    if (added.length === 0) continue;
    const shown = shownPath(path, event, projectDir);
    reports.push(`${shown} now breaks its format. Fix the file:`, describeIssues(added));
    if (seen) broken.push(shown);
  }
  if (reports.length === 0) return undefined;
  const verdict: FormatVerdict = { verb: "block", reason: reports.join("\n") + describeOutline(format) };
  const text = `kit: a call broke the format of ${broken.join(", ")}. The agent has been told to fix that.`;
  return broken.length > 0 ? [verdict, { verb: "warn", text }] : verdict;
}

function committed(path: string): string | undefined {
  return askGit(dirname(path), "cat-file", "blob", `HEAD:./${basename(path)}`);
}

/** The path for a message: relative to the project's folder in the checkout where the agent works. */
function shownPath(path: string, { cwd }: FormatEvent, projectDir: string): string {
  return shortPath(path, typeof cwd === "string" ? checkoutDirOf(cwd, projectDir) : projectDir);
}

/** A file may be changed through a link to it. */
function realPath(path: string): string {
  return existsSync(path) ? realpathSync(path) : path;
}

/** A moved file keeps its old problems only if the format covered it already. */
function origin(format: MarkdownFormat, change: FileChange | undefined, root: string): string | undefined {
  return change?.from !== undefined && coverageOf(format, root)(change.from) ? change.from : undefined;
}

function issuesOnDisk(format: MarkdownFormat, path: string): Promise<FormatIssue[]> {
  return issuesIn(format, readFileText(path));
}

/** A blank file counts as a new one, or creating it first would excuse everything that is missing. */
async function issuesIn(format: MarkdownFormat, content: string | undefined): Promise<FormatIssue[]> {
  return content?.trim() ? findIssues(content, format) : [];
}
