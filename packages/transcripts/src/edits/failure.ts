// How far a shell line got before it failed. `rm a && npm test` has removed `a` even if the tests fail.
import type { ToolResult } from "@kit/clients/sessions";
import type { FileChange, ShellCommand } from "@kit/effects";

/** Programs that always print their own name when they fail, as in `rm: cannot remove`. */
const REPORT_FAILURE = "cd mkdir rm mv cp touch tee sed cat echo printf chmod export".split(" ");
const COMPLAINT = new RegExp(String.raw`(?:\b(?:${REPORT_FAILURE.join("|")}|(?:ba|da|z)?sh)|\(eval\)):.{0,200}`);
/** The client turned the call down for its input. */
const NEVER_RAN = /^(?:Script error:\n)?(?:<tool_use_error>|apply_patch verification failed)/;

/** The commands of a line that did their work, and those that may have. */
export interface Progress {
  sure: ShellCommand[];
  unsure: ShellCommand[];
}

/** Whether a call may have changed anything. */
export function ran({ status, text }: ToolResult): boolean {
  return status === "ok" || (status === "failed" && !NEVER_RAN.test(text));
}

/** Where the shell, or a program that would, reports a failure in a line's output. */
export function complaintIn(output: string): string | undefined {
  return COMPLAINT.exec(output)?.[0];
}

/**
 * With no complaint in the output, the line got as far as the first command that can fail without one, and opened
 * that command's files.
 */
export function progressOf(commands: ShellCommand[], { exitCode, text }: ToolResult): Progress {
  const at = commands.findIndex((command) => !reportsFailure(command));
  const suspect = commands[at];
  if (!suspect || exitCode === undefined || complaintIn(text)) return { sure: [], unsure: commands };
  const [before, after] = [commands.slice(0, at), commands.slice(at + 1)];
  if (suspect.conditional) return { sure: before, unsure: [suspect, ...after] };
  return {
    sure: [...before, { ...suspect, program: "", words: [], args: [] }],
    unsure: [{ ...suspect, redirects: suspect.redirects.filter(({ writes }) => !writes) }, ...after],
  };
}

/** Whether a step that failed can have made some of these changes. One change to one file is what failed. */
export function mayBePartial([first, second]: readonly FileChange[]): boolean {
  return Boolean(second ?? first?.folder ?? first?.glob ?? first?.unknown);
}

function reportsFailure({ program = "?", conditional, wrappers, redirects }: ShellCommand): boolean {
  const silenced = redirects.some(({ descriptor, operator }) => descriptor === 2 || operator.startsWith("&"));
  return (program === "" || REPORT_FAILURE.includes(program)) && !conditional && !silenced && wrappers.length === 0;
}
