import { existsSync } from "node:fs";
import { isAbsolute, resolve } from "node:path";
import { attempt, type JsonObject } from "@kit/shared";
import { type FieldNames, renamed, renamedBack, type ToolCall } from "../../common/wire/tool-call.ts";

interface PlacedCall extends ToolCall {
  /** Where a command runs, if not in the session's folder. */
  cwd?: string;
  why_unclear?: string;
}

/** By Gemini's name for a tool: kit's, and kit's names for the fields that differ. Other tools keep their names. */
export const TOOLS: Readonly<Record<string, readonly [name: string, fields?: FieldNames]>> = {
  run_shell_command: [process.platform === "win32" ? "PowerShell" : "Bash", { is_background: "run_in_background" }],
  write_file: ["Write"],
  replace: ["Edit", { allow_multiple: "replace_all" }],
  read_file: ["Read", { start_line: "offset" }],
  grep_search: ["Grep", { dir_path: "path", include_pattern: "glob" }],
  glob: ["Glob", { dir_path: "path" }],
  web_fetch: ["WebFetch"],
  google_web_search: ["WebSearch"],
  invoke_agent: ["Agent", { agent_name: "subagent_type" }],
  activate_skill: ["Skill", { name: "skill" }],
  ask_user: ["AskUserQuestion"],
  write_todos: ["TodoWrite"],
  enter_plan_mode: ["EnterPlanMode"],
  exit_plan_mode: ["ExitPlanMode"],
};

/** A call in kit's vocabulary. `mcp` says where the server's name ends, which the tool's own name does not. */
export function toKitCall(name: string, input: JsonObject, cwd: string, mcp: JsonObject = {}): PlacedCall {
  if (name.startsWith("mcp_")) return { tool_name: mcpName(name, mcp), tool_input: input };
  if (!Object.hasOwn(TOOLS, name)) return { tool_name: name, tool_input: input };
  const [tool_name, fields] = TOOLS[name]!;
  const tool_input = renamed(input, fields);
  const call: PlacedCall = { tool_name, tool_input };
  const { file_path: file, path, dir_path: folder, prompt, url } = tool_input;
  if (typeof folder === "string") call.cwd = resolve(cwd, folder);
  if (typeof path === "string") tool_input.path = resolve(cwd, path);
  if (typeof file === "string") {
    const full = (tool_input.file_path = fileAt(cwd, file));
    if (tool_name === "Edit" && input.old_string !== "" && !isAbsolute(file) && !existsSync(full))
      call.why_unclear = `${full} does not exist, so Gemini CLI would edit a file of that name in some other folder. Give the file's full path`;
  }
  if (tool_name === "WebFetch" && url === undefined) {
    const [first, ...others] = new Set(urlsIn(prompt));
    tool_input.url = first;
    if (others.length > 0) call.why_unclear = "it names several URLs. Fetch them one at a time";
  }
  return call;
}

/** A call as the model would make it. */
export function toGeminiCall({ tool_name, tool_input }: ToolCall): { name: string; args: JsonObject } {
  const [name, [, fields] = []] = Object.entries(TOOLS).find(([, [kits]]) => kits === tool_name) ?? [];
  const args = renamedBack(tool_input, fields);
  if (name !== "web_fetch" || typeof args.url !== "string")
    return { name: name ?? tool_name.replace(/^mcp__(.+?)__/, "mcp_$1_"), args };
  // The address is part of the prompt, unless the tool is set to fetch directly.
  const [url, prompt] = [args.url, typeof args.prompt === "string" ? args.prompt : ""];
  const [old] = urlsIn(prompt);
  return { name, args: { ...args, prompt: old ? prompt.replaceAll(old, () => url) : `${url} ${prompt}` } };
}

function urlsIn(prompt: unknown): string[] {
  return String(prompt).match(/https?:\/\/\S+/gi) ?? [];
}

/** The file that Gemini opens: it drops the `@` of a mention, and reads `%20` as a space. */
function fileAt(cwd: string, given: string): string {
  const name = given.replaceAll("\0", "");
  const isMention = name.startsWith("@") && !existsSync(resolve(cwd, name.split("/")[0] ?? ""));
  const path = resolve(cwd, isMention ? name.replace(/^@[\\/]*/, "") : name);
  return path.includes("%") ? resolve(attempt(() => decodeURIComponent(path)) ?? path) : path;
}

function mcpName(name: string, { server_name: server, tool_name: tool }: JsonObject): string {
  if (name.startsWith("mcp__")) return name;
  const isKnown = typeof server === "string" && typeof tool === "string";
  return (isKnown ? `mcp__${server}__${tool}` : name.replace(/^mcp_([^_]+)_/, "mcp__$1__")).replaceAll(/[^\w-]/g, "_");
}
