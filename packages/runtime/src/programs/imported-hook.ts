import { existsSync } from "node:fs";
import { fieldsOf, isRecord, textOf } from "@kit/shared";
import { type CallNotes, type Hook, HOOK_DEFAULTS, type HookContext } from "../engine/hook.ts";
import { finishedJobs, startJob } from "./background.ts";
import type { Call } from "./command-answer.ts";
import { importedAnswer, lateAnswer } from "./imported-answer.ts";
import type { runProgram } from "./run-program.ts";

interface Engine {
  context: HookContext;
  notes: CallNotes;
  hook: Hook;
  /** The engine's own copy, which knows the programs that are still running. */
  runProgram: typeof runProgram;
}

/** Runs a command as the client did while it was an entry in the client's settings. */
export async function runImported(call: Call, { context, notes, hook, runProgram }: Engine): Promise<unknown[]> {
  const { options, client, payload } = call;
  const isOwnEvent = [options.events].flat().includes(payload.hook_event_name);
  // An async hook is also called just to hand over its results, which are not for a subagent.
  if (!isOwnEvent) return payload.agent_id ? [] : lateAnswers(call, context, notes);

  const { cwd, startDir } = foldersOf(call, context.projectDir, notes);
  const env = {
    ...(client.projectDirVariable && { CLAUDE_PROJECT_DIR: startDir }),
    PWD: cwd,
    KIT_REPLAY: context.replay ? "1" : undefined,
  };
  const script = shellScriptOf(options.command);
  const command = script
    ? options.command
    : options.command.map((word) => word.replaceAll("${CLAUDE_PROJECT_DIR}", () => startDir));
  const input = JSON.stringify(inputOf(call, context.native)) + (client.ownHooks?.inputEnd ?? "");

  if (options.async) {
    if (context.replay) return [];
    const earlier = lateAnswers(call, context, notes);
    await startJob({ command, cwd, env, input, seconds: hook.timeout ?? HOOK_DEFAULTS.timeout }, context.store);
    context.log("Started in the background.");
    return earlier;
  }

  const result = await runProgram(command, { cwd, env, input, signal: context.signal, unconfined: true });
  result.stderr = withoutSecrets(result.stderr, call, notes);
  notes.exitCode = result.code;
  if (result.stderr) context.log(result.stderr.trimEnd());
  return importedAnswer(result, call, hook);
}

/** What the `async` runs that have ended since the last call said. */
function lateAnswers(call: Call, context: HookContext, notes: CallNotes): unknown[] {
  const log = (text: string): void => context.log(withoutSecrets(text, call, notes));
  return finishedJobs(context.store).flatMap((result) => lateAnswer(result, call, log));
}

/** Shells and programs quote their arguments in errors, which go to the log. A private command may hold a token. */
function withoutSecrets(text: string, { options: { command } }: Call, { scope }: CallNotes): string {
  if (scope === "project") return text;
  const lines = command.flatMap((word) => word.split("\n")).map((line) => `\`${line}'`);
  const tokens = (command.join(" ").match(/[\w-]{8,}/g) ?? []).filter((word) => /\d/.test(word));
  return [...lines, ...tokens].reduce((rest, secret) => rest.replaceAll(secret, "…"), text);
}

function shellScriptOf([program = "", flag, script, ...rest]: readonly string[]): string | undefined {
  return program.endsWith("sh") && flag === "-c" && rest.length === 0 ? script : undefined;
}

/** Where the client would have started it, and the folder that the client calls the project's. */
function foldersOf({ client, payload }: Call, projectDir: string, notes: CallNotes): { cwd: string; startDir: string } {
  const startDir = process.env[client.projectDirVariable ?? ""] || projectDir;
  // A client that is started in a subfolder did not read the project's entries, which expect the project's folder.
  if (notes.scope === "project" && startDir !== projectDir) return { cwd: projectDir, startDir: projectDir };
  const folder = client.ownHooks?.inSessionFolder ? process.env.PWD : textOf(payload.cwd);
  return { cwd: folder && existsSync(folder) ? folder : projectDir, startDir };
}

/** The client's own payload, with the tool's input as another hook may have rewritten it. */
function inputOf({ client, payload }: Call, native: unknown): object {
  const given = fieldsOf(native);
  if (!client.runsEntriesOf) return { ...given, tool_input: payload.tool_input };
  // The script may have been written for either client's names.
  const both = isRecord(given.tool_input) && { tool_input: { ...given.tool_input, ...payload.tool_input } };
  return { ...given, ...payload, ...both };
}
