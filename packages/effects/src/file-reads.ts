import { toolPath } from "./edits/tools.ts";
import { realDisk } from "./file-change.ts";
import type { ToolCall } from "./file-changes.ts";
import type { FileRead } from "./file-read.ts";
import { argumentReads } from "./reads/tool-arguments.ts";
import { contentAt } from "./reads/contents.ts";
import { namesOfTypes } from "./reads/searches.ts";
import { shellReads } from "./reads/shell-reads.ts";
import { shellCommands } from "./shell/parse-shell.ts";
import type { ShellOptions } from "./shell/types.ts";

/** The tools whose job is to read files. */
export const READ_TOOLS = ["Read", "Grep"] as const;

/**
 * The files whose content a call reads, by Read, Grep, the shell, a `file:` URL or an MCP tool, and what becomes of it.
 * A file has one entry for each fate. What a script on disk reads is not seen.
 */
export function fileReads(event: ToolCall, options: ShellOptions = {}): FileRead[] {
  const input = (event.tool_input ?? {}) as Record<string, unknown>;
  const cwd = options.cwd ?? (typeof event.cwd === "string" ? event.cwd : "");
  if (event.tool_name === "Grep") return grepReads(input, cwd);
  if (event.tool_name === "WebFetch") return argumentReads("fetch", { url: input.url }, cwd);
  if (event.tool_name?.startsWith("mcp__")) return argumentReads(event.tool_name.split("__").at(-1) ?? "", input, cwd);
  if (event.tool_name !== "Read") return shellReads(shellCommands(event, options));
  return texts(input.file_path).map((path) => ({ ...contentAt(toolPath(path, cwd)), fate: "printed" }));
}

/** The files that a prompt names as `@path` or `@"a path"`. A client may attach them, with no tool call. */
export function mentionedFiles({ prompt, cwd }: { prompt: string; cwd: string }): FileRead[] {
  return [...prompt.matchAll(/(?<!\S)@(?:"([^"\n]+)"|(\S+)\b)/g)].flatMap(([, quoted, bare]) => {
    const path = toolPath((quoted ?? bare ?? "").replace(/#.*/, ""), cwd);
    return realDisk(path) === "file" ? { ...contentAt(path), fate: "printed" } : [];
  });
}

const texts = (value: unknown): string[] =>
  [value].flat().filter((one) => typeof one === "string" && one !== "") as string[];

/** The tool is ripgrep with `--hidden`. By default it lists only names. */
function grepReads(input: Record<string, unknown>, cwd: string): FileRead[] {
  const globs = texts(input.glob)
    .flatMap((glob) => glob.split(/\s+/))
    .flatMap((glob) => (glob.includes("{") ? glob : glob.split(",")))
    .filter(Boolean);
  const folder = { skipsIgnored: true, globs, base: cwd, names: namesOfTypes(texts(input.type)) };
  const patterns = texts(input.pattern);
  const search = { patterns, syntax: "extended", ignoreCase: Boolean(input["-i"]) } as const;
  const paths = [...texts(input.path), ...texts(input.paths)];
  return (paths.length > 0 ? paths : ["."]).map((path) => ({
    ...contentAt(toolPath(path, cwd), folder),
    ...(patterns.length > 0 && !input.multiline && { search }),
    fate: input.output_mode === "content" ? "printed" : "used",
  }));
}
