import { existsSync } from "node:fs";
import { resolve } from "node:path";
import { allEventNames, CLIENTS, eventSpec, getClient } from "@kit/clients";
import { checkoutDirOf } from "@kit/effects/checkout";
import { expectSoundScript, KitError, messageOf, names } from "@kit/shared";
import { fromDefinition } from "../engine/definition.ts";
import { forClient, type Hook } from "../engine/hook.ts";
import { FILE, FILES, readCommandFile } from "./command-file.ts";
import { resolveCommand } from "./command-line.ts";
import { commandAnswer, runImported } from "./on-demand.ts";
import { runProgram } from "./run-program.ts";

/** How many files' runs go at once. */
const BATCH = 8;

/** Makes a hook of a JSON file that names a program. `folder` is the file's. */
export function fromCommand(file: Record<string, unknown>, defaultName: string, folder: string): Hook {
  const { own, shared } = readCommandFile(file);
  const events = names(own.events, "events", allEventNames());
  const on = own.async ? [...new Set([...events, ...deliveryEvents(events)])] : events;
  const perFile = !own.imported && own.command.some((argument) => argument === FILE || argument === FILES);

  const run: Hook["run"] = async (event, context, notes) => {
    const { projectDir, signal } = context;
    const client = getClient(context.client);
    const spec = eventSpec(client, event.hook_event_name);
    if (own.imported) {
      const call = { options: own, client, payload: event, event: spec };
      return runImported(call, { context, notes, hook: forClient(hook, client), runProgram });
    }
    // Once the call has run, a file that is not there was deleted by it.
    const files = spec.guard ? context.files : context.files.filter((path) => existsSync(path));
    if (perFile && files.length === 0) return context.log("Not run: no changed file is on disk.");

    const input = JSON.stringify(event);
    const runOn = async (path?: string): Promise<unknown[]> => {
      const checkoutDir = path === undefined ? context.checkoutDir : checkoutDirOf(path, projectDir);
      // A worktree's branch may not have the project's folder.
      const cwd = existsSync(checkoutDir) ? checkoutDir : projectDir;
      const place = { folder, projectDir, cwd, usersOwn: notes.scope === "user" };
      const command = resolveCommand(own.command, place);
      const [program = "", ...rest] = command[0]?.endsWith(".sh") ? ["sh", ...command] : command;
      expectSoundScript(program, resolve(cwd, rest.find((word) => word[0] !== "-") ?? ""));
      const argv = command.flatMap((argument) =>
        argument === FILES ? files : argument === FILE ? (path ?? []) : argument,
      );
      const env = {
        CLAUDE_PROJECT_DIR: projectDir,
        KIT_CLIENT: context.client,
        KIT_PROJECT_DIR: projectDir,
        KIT_CHECKOUT_DIR: cwd,
        KIT_HOOK_DIR: folder,
        KIT_REPLAY: context.replay ? "1" : undefined,
        KIT_OPTIONS: JSON.stringify(context.options),
      };
      const result = await runProgram(argv, { cwd, env, input, signal });
      notes.exitCode ||= result.code;
      if (result.stderr) context.log(result.stderr.trimEnd());
      if (result.code === 0 && !result.stdout && !own.exitCodeMap) return [];
      return commandAnswer(result, { options: own, client, payload: event, event: spec });
    };
    if (!own.command.includes(FILE)) return runOn();
    const answers: unknown[][] = [];
    for (let start = 0; start < files.length; start += BATCH)
      answers.push(...(await Promise.all(files.slice(start, start + BATCH).map(runOn))));
    return answers.flat();
  };

  const hook = fromDefinition(
    { ...(perFile && { files: ["*"] }), ...matcherOptions(own.matcher, events), ...shared, on, run },
    defaultName,
  );
  // An async hook answers at once: its timeout is the program's alone.
  return { ...hook, command: own.command, ...(own.async && { timeout: undefined }) };
}

/**
 * When an async hook hands over its results, since its own events may never come again. Listening to every tool call
 * costs a process each, so only a hook that starts with a turn, to fetch context for it, does that.
 */
function deliveryEvents(events: readonly string[]): string[] {
  const startsTurn = events.includes("SessionStart") || events.includes("UserPromptSubmit");
  return startsTurn ? ["UserPromptSubmit", "PostToolUse"] : ["UserPromptSubmit"];
}

/** A matcher in Claude Code's syntax: names joined by `|` or `,`, or else a regular expression. */
function matcherOptions(matcher: string | undefined, on: readonly string[]): object {
  if (!matcher || matcher === "*") return {};
  let pattern: string[] | RegExp;
  try {
    pattern = /^[\w|, -]+$/.test(matcher) ? matcher.split(/[|,]/).map((name) => name.trim()) : new RegExp(matcher);
  } catch (error) {
    throw new KitError("hook", `"matcher" is not valid: ${messageOf(error)}. For a prefix write "name.*".`);
  }
  const specs = CLIENTS.flatMap((client) => on.map((event) => eventSpec(client, event)));
  const [tools, others] = [specs.some((spec) => spec.tool), specs.some((spec) => spec.match && !spec.tool)];
  if (!tools && !others) throw new KitError("hook", `"matcher" has no effect on ${on.join(" or ")}. Remove it.`);
  return { ...(tools && { tools: pattern }), ...(others && { match: pattern }) };
}
