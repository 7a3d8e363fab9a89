import { resolve } from "node:path";
import type { Rig, Step } from "./contract.ts";

/** A call that the scripted model makes. */
export interface ScriptedToolCall {
  tool: string;
  input?: object;
}

/** An API error in place of a reply. Clients retry, even after a 400, and each retry takes a turn. */
export interface ScriptedError {
  status: number;
  message: string;
}

/** One message from the model: text, a tool call, several of those at once, or an error. */
export type ScriptedReply = string | ScriptedToolCall | readonly (string | ScriptedToolCall)[] | ScriptedError;

/** A reply, or a function that works one out from the client's request. */
export type ScriptedTurn<Request> = ScriptedReply | ((request: Request) => ScriptedReply | Promise<ScriptedReply>);

/** A tool call and what came of it. */
export interface ToolResult {
  tool: string;
  /** The input as the model wrote it, before any hook's rewrite. */
  input: object;
  text: string;
  /** True for a call that failed, was denied by a hook, or lacked permission. */
  isError: boolean;
}

/** What the model says on its turn. Once the script has run out, that is "Done.". */
export async function replyOf<Request>(
  turn: ScriptedTurn<Request> | undefined,
  request: Request,
): Promise<ScriptedReply> {
  return typeof turn === "function" ? turn(request) : (turn ?? "Done.");
}

export function isScriptedError(reply: ScriptedReply): reply is ScriptedError {
  return typeof reply === "object" && "status" in reply;
}

export function writeCall(file_path: string, content: string): ScriptedToolCall {
  return { tool: "Write", input: { file_path, content } };
}

/** Steps that any client can take, as turns of one client's script. By default a file is written by its full path. */
export function toTurns(
  steps: readonly Step[],
  cwd: string,
  write: Rig["writeCall"] = (path, content) => writeCall(resolve(cwd, path), content),
): ScriptedReply[] {
  return steps.map((step) => {
    if (typeof step === "string") return step;
    return "run" in step ? { tool: "Bash", input: { command: step.run } } : write(step.write, step.content);
  });
}
