import { windowsReader } from "./powershell.ts";
import { HOST } from "./run.ts";
import { startAnalysis, startState, topScope } from "./start.ts";
import type { ShellCall, ShellCommand, ShellOptions } from "./types.ts";

/** The tools through which an agent can run a shell line. */
export const SHELL_TOOLS = ["Bash", "Monitor", "PowerShell"] as const;

const MAX_BYTES = 1024 * 1024;

/**
 * Every command that a Bash line may run, each after those that feed it. Nothing is executed.
 *
 * @throws RangeError if the line is over 1 MB, or nests more than 64 levels.
 */
export function parseShell(line: string, options: ShellOptions = {}): ShellCommand[] {
  checkSize(line);
  const analysis = startAnalysis(line.length, options);
  const state = startState(options);
  analysis.subshell(line, state, topScope());

  // A command whose name is unknown may be any function of the line.
  if (analysis.commands.some(({ unknown }) => unknown === "program")) {
    const called = new Set(analysis.commands.map(({ program }) => program));
    const uncalled = [...analysis.functions].flatMap(([name, definitions]) => (called.has(name) ? [] : definitions));
    for (const { body } of uncalled) analysis.body(body, state, topScope());
  }
  return analysis.commands;
}

/** The same for a PowerShell line. A cmdlet is listed as the POSIX program that does the same, if there is one. */
export function parsePowerShell(line: string, options: ShellOptions = {}): ShellCommand[] {
  checkSize(line);
  const analysis = startAnalysis(line.length, options);
  windowsReader().line(HOST, analysis, line, startState(options), topScope());
  return analysis.commands;
}

function checkSize(line: string): void {
  if (line.length > MAX_BYTES || Buffer.byteLength(line) > MAX_BYTES) {
    throw new RangeError("The shell line is over 1 MB. Put long text in a file, or split the line.");
  }
}

/** The commands that a tool call or a skill's shell line may run. Any other event runs none. */
export function shellCommands(event: ShellCall, options: ShellOptions = {}): ShellCommand[] {
  if (!SHELL_TOOLS.some((tool) => tool === event.tool_name)) return [];
  const { command } = (event.tool_input ?? {}) as { command?: unknown };
  if (typeof command !== "string") return [];
  const settings = { ...options, cwd: options.cwd ?? (typeof event.cwd === "string" ? event.cwd : undefined) };
  const parse = event.tool_name === "PowerShell" ? parsePowerShell : parseShell;
  return options.wrappers || options.env ? parse(command, settings) : parseOnce(event, parse, command, settings);
}

let latest: { key: string; commands: ShellCommand[]; shape: string } | undefined;

/**
 * Every hook of a call asks about the same line, each with its own copy of the event. Parsing looks at the disk, so the
 * result is kept only for this turn of the event loop, and only while no hook has changed it.
 */
function parseOnce(event: ShellCall, parse: typeof parseShell, line: string, options: ShellOptions): ShellCommand[] {
  if (event.session_id === undefined) return parse(line, options);
  const key = [event.session_id, event.tool_use_id, event.hook_event_name, event.tool_name, options.cwd, line].join(
    "\0",
  );
  if (latest?.key !== key || latest.shape !== shapeOf(latest.commands)) {
    const commands = parse(line, options);
    if (!latest) setImmediate(() => (latest = undefined));
    latest = { key, commands, shape: shapeOf(commands) };
  }
  return [...latest.commands];
}

function shapeOf(commands: readonly ShellCommand[]): string {
  return commands.map((one) => [one.program, one.args, one.words.length, one.redirects.length].join()).join();
}
