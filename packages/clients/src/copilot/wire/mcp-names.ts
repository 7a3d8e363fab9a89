// Copilot calls an MCP tool `<server>-<tool>`, or `<server>/<tool>` in a permission request. Either part may have hyphens
// of its own, and none of its built-in tools has one.
import { attempt, fieldsOf, parseObject, readText } from "@kit/shared";
import type { Pattern } from "@kit/types/config";
import { splitsAt } from "../../common/wire/mcp-names.ts";
import { copilotHome } from "../paths.ts";

/** It cuts a longer name. */
const MAX_LENGTH = 64;

/** Copilot's spelling of kit's name for a tool. */
export function toolName(name: string): string {
  return name.startsWith("mcp__") ? respelled(name.slice(5).replace("__", "-")) : name;
}

function respelled(name: string): string {
  return name.replaceAll(/[^\w-]/g, "-");
}

export function toKitMcpName(name: string, cwd: string): string {
  if (name.startsWith("mcp__") || !/[-/]/.test(name)) return name;
  const end = name.includes("/") ? name.lastIndexOf("/") : endOfServer(name, cwd);
  return `mcp__${name.slice(0, end)}__${name.slice(end + 1)}`;
}

/** Where a name has several hyphens, the configured servers tell. Failing that: more servers than tools have one. */
function endOfServer(name: string, cwd: string): number {
  const last = name.lastIndexOf("-");
  if (last === name.indexOf("-")) return last;
  const project = process.env.COPILOT_PROJECT_DIR || cwd;
  const files = [`${copilotHome()}/mcp-config.json`, `${project}/.mcp.json`, `${project}/.github/mcp.json`];
  const fitting = files.flatMap(serversIn).filter((server) => name.startsWith(`${respelled(server)}-`));
  return Math.max(0, ...fitting.map((server) => server.length)) || last;
}

function serversIn(file: string): string[] {
  const config = attempt(() => parseObject(readText(file) ?? ""));
  return Object.keys(fieldsOf(config?.mcpServers));
}

export function plainNames(name: string): string[] {
  return name.startsWith("mcp__") ? [toolName(name), ...splitsAt(/-/g, toolName(name))] : [];
}

/** Also true where Copilot has cut the name, or has a hyphen for a character that Claude Code spells `_`. */
export function isAliasOf(name: string, written: string): boolean {
  const plain = (one: string): string => toolName(one).slice(0, MAX_LENGTH).replaceAll("-", "_");
  return name.startsWith("mcp__") && written.startsWith("mcp__") && plain(name) === plain(written);
}

/** The built-in tools that have a name in kit's vocabulary. */
export const BUILT_IN: readonly string[] = [
  "Bash",
  "Write",
  "Edit",
  "Read",
  "Grep",
  "Glob",
  "Agent",
  "WebFetch",
  "WebSearch",
  "apply_patch",
];

/** A matcher must match the whole of Copilot's own name for a tool. */
export function extraMatchers(tools: Pattern, event: string): Pattern[] {
  const isList = Array.isArray(tools);
  const names = isList ? tools : BUILT_IN.filter((name) => new RegExp(tools.regex, tools.flags).test(name));
  // To a matcher a patch is an Edit, and so is any change to a file in a permission request.
  const edits = names.includes("Write") || names.includes("apply_patch") ? ["Edit"] : [];
  if (!isList) {
    const isForBuiltIns = /^\^(?:\((?:\?:)?[A-Z]\w*(?:\|[A-Z]\w*)*\)|[A-Z]\w*)\$?$/.test(tools.regex);
    return [[...names, ...edits], ...(isForBuiltIns ? [] : [{ regex: "^.*[-/].*$" }])];
  }
  const mcp = names.filter((name) => name.startsWith("mcp__")).map((name) => mcpMatcher(name, event));
  return [edits, ...mcp];
}

function mcpMatcher(name: string, event: string): Pattern {
  const own = event === "PermissionRequest" ? toolName(name) : toolName(name).slice(0, MAX_LENGTH);
  return { regex: `^${own.replaceAll(/[-_]/g, ".")}$` };
}
