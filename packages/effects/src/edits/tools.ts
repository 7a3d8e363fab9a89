import { existsSync } from "node:fs";
import { isAbsolute } from "node:path";
import type { FileChange } from "../file-change.ts";
import type { ToolCall } from "../file-changes.ts";
import { isWindows, slashed } from "../paths.ts";
import { resolvePath } from "../resolve-path.ts";
import { applyPatch } from "./apply-patch.ts";
import { readFileText } from "./disk.ts";
import { editNotebook } from "./notebook.ts";
import { parsePatch, type PatchOperation } from "./parse-patch.ts";
import { editText, overwriteText } from "./text.ts";

type Fields = Record<string, unknown>;

/** The tools whose job is to change files. */
export const FILE_TOOLS = ["Write", "Edit", "NotebookEdit", "apply_patch"] as const;

/** What a call to one of the editing tools changes. */
export function editingToolChanges(event: ToolCall): FileChange[] {
  if (!FILE_TOOLS.some((tool) => tool === event.tool_name)) return [];
  const input = (event.tool_input ?? {}) as Fields;
  const cwd = typeof event.cwd === "string" ? event.cwd : "";
  const done = hasRun(event);
  if (event.tool_name === "apply_patch")
    return typeof input.command === "string" ? patchChanges(input.command, cwd, done) : [];

  const given = event.tool_name === "NotebookEdit" ? input.notebook_path : input.file_path;
  if (typeof given !== "string") return [];
  const path = toolPath(given, cwd);
  const apply = event.tool_name === "Write" ? overwriteText : event.tool_name === "Edit" ? editText : editNotebook;
  const canCreate = event.tool_name === "Write" || input.old_string === "";
  const created = canCreate && (done ? reportsCreation(event.tool_response) : !existsSync(path));
  const content = once(() => (done ? readFileText(path) : apply(readFileText(path), input)));
  return [{ kind: created ? "create" : "edit", path, content }];
}

export function hasRun(event: ToolCall): boolean {
  return event.hook_event_name?.startsWith("PostToolUse") ?? event.tool_response !== undefined;
}

/** What a patch changes. `done` says that it has been applied already. */
export function patchChanges(patch: string, cwd: string, done: boolean): FileChange[] {
  const operations = parsePatch(patch).map((operation): PatchOperation => {
    const path = patchPath(operation.path, cwd);
    if (operation.kind !== "update" || operation.moveTo === undefined) return { ...operation, path };
    return { ...operation, path, moveTo: patchPath(operation.moveTo, cwd) };
  });
  const written = once(() => applyPatch(operations, readFileText));
  const contentOf = (path: string) => once(() => (done ? readFileText(path) : written().get(path)));

  const changes = operations.map((operation): FileChange => {
    const { path } = operation;
    if (operation.kind === "delete") return { kind: "delete", path };
    if (operation.kind === "add")
      return { kind: done || !existsSync(path) ? "create" : "edit", path, content: contentOf(path) };
    const { moveTo = path } = operation;
    if (moveTo === path) return { kind: "edit", path, content: contentOf(path) };
    return { kind: "move", path: moveTo, from: path, content: contentOf(moveTo) };
  });
  return [...new Map(changes.map((change) => [`${change.kind}\0${change.path}\0${change.from}`, change])).values()];
}

/** Codex turns a path into a URL, which drops tabs and CRs: `.e<tab>nv` is `.env`. It does not expand `~`. */
function patchPath(path: string, cwd: string): string {
  const plain = path.replaceAll(/[\t\r]/g, "");
  return resolvePath(cwd, isAbsolute(path) ? outsideShell(plain) : `./${plain}`);
}

/** Claude Code expands a leading `~`. */
export function toolPath(path: string, cwd: string): string {
  if (path !== "~" && !slashed(path).startsWith("~/")) return resolvePath(cwd, outsideShell(path));
  const home = isWindows ? process.env.USERPROFILE : process.env.HOME;
  return resolvePath(home || process.getBuiltinModule("node:os").userInfo().homedir, `.${path.slice(1)}`);
}

/** Only to Git Bash is `/tmp` the user's temp folder. */
const outsideShell = (path: string): string => (isWindows ? path.replace(/^\/(?=tmp)/, "\\") : path);

function reportsCreation(response: unknown): boolean {
  const { type, oldString, originalFile } = (response ?? {}) as Fields;
  return type === "create" || (oldString === "" && !originalFile);
}

function once<Value>(compute: () => Value): () => Value {
  let known: { value: Value } | undefined;
  return () => (known ??= { value: compute() }).value;
}
