import { resolve } from "node:path";
import { answerOnOldNode, eventSpec } from "@kit/clients";
import { isRecord, optionalEnv, readStdin, writeAll } from "@kit/shared";
import type { AnyToolEvent, HookEventName, HookHandlerFor, HookInputMap, ToolEventName } from "@kit/types";
import { toHooks } from "../loader/adapt.ts";
import type { HookSource } from "../answer/answer-event.ts";
import { answerStdin } from "../answer/answer-stdin.ts";
import { fileSource, forAnyClient } from "../answer/file-source.ts";
import { unloadedHook } from "../engine/unloaded-hook.ts";
import { appendRecord, logRun } from "../log/run-log.ts";
import type { RunRecord } from "../log/run-record.ts";
import { defaultName } from "../loader/hook-file.ts";
import type * as Formats from "../loader/format-hook.ts";
import { isFormatExport } from "../loader/is-format.ts";
import { nativeRequire } from "../loader/modules.ts";
import { currentLoader } from "../loader/registration.ts";
import { callStack, isCalledByEntry } from "./caller.ts";

/** A script has no `tools` option, so it also meets tools that are not built in, which all have `_` in their names. */
type ScriptEvent<Event extends HookEventName> =
  | HookInputMap[Event]
  | (Event extends ToolEventName ? AnyToolEvent<Event> & { tool_name: `${string}_${string}` } : never);

/** Written as a method, so that a function typed for the built-in tools alone fits too. */
type ScriptHandler<Event extends HookEventName> = {
  handle(event: ScriptEvent<Event>): ReturnType<HookHandlerFor<Event>>;
}["handle"];

/** A script's handlers, keyed by event: `preToolUse`, `stop` and so on. */
export type HookHandlers = {
  [Event in HookEventName as Uncapitalize<Event> | Event]?: ScriptHandler<Event>;
};

export interface RunHookOptions {
  /** A hook file of any form, relative to the working directory. */
  hookPath: string;
  /** Record each run, redacted. */
  enableLogging?: boolean;
  /** A file for the records, one JSON line each. Default: kit's run log. */
  logPath?: string;
}

/**
 * Makes a script a hook: reads the event from stdin, replies on stdout and ends the process. When kit loads the
 * script instead, the handlers join the other installed hooks.
 *
 * @example
 * runHook({ preToolUse: (event) => log(event.tool_name) });
 */
export async function runHook(handlers: HookHandlers | RunHookOptions): Promise<void> {
  // A script compiles nothing, so it needs no more of Node than this function.
  if (typeof process.getBuiltinModule !== "function") answerOnOldNode(1);
  const stack = callStack(runHook);
  const register = currentLoader();
  if (register) return register(handlers, stack);
  if (isCalledByEntry(stack)) return answerWith(handlers);

  // This call is in an imported file. It answers only if the main script ends without having read the event.
  if (imported.push(handlers) > 1) return;
  process.once("beforeExit", () => {
    const input = unreadEvent();
    if (input) for (const one of imported) void answerWith(one, () => input);
  });
  process.once(
    "exit",
    () => unreadEvent() && fail("the script ended before the runHook() that it imports could answer"),
  );
}

const imported: (HookHandlers | RunHookOptions)[] = [];
let answering = false;
/** On Stop, exit code 2 would keep the agent going for ever. */
let failureCode = 2;

function unreadEvent(): string {
  return answering || process.getBuiltinModule("node:tty").isatty(0) ? "" : readStdin();
}

function fail(problem: string): void {
  writeAll(2, `kit: ${problem}.\n`);
  process.exitCode = failureCode;
}

async function answerWith(handlers: HookHandlers | RunHookOptions, input?: () => string): Promise<void> {
  if (answering) {
    process.once("exit", () => fail("the script calls runHook() more than once. Give all its handlers to one call"));
    return;
  }
  answering = true;
  sendConsoleToStderr();
  const options = namesFile(handlers) ? handlers : undefined;
  const logPath = options?.logPath && resolve(options.logPath);
  const log = logPath ? (record: RunRecord): void => void appendRecord(logPath, record) : logRun;
  const releaseDenoExit = holdDenoExit();
  const source = options ? pathSource(options.hookPath) : handlerSource(handlers);
  const code = await answerStdin({
    projectDir: optionalEnv("CLAUDE_PROJECT_DIR") || process.cwd(),
    source: {
      ...source,
      load(event, client) {
        if (eventSpec(client, event.hook_event_name).loops) failureCode = 1;
        return source.load(event, client);
      },
    },
    input,
    replyTo: 1,
    log: options?.enableLogging ? log : undefined,
  });
  releaseDenoExit();
  process.exitCode = code;
  // A handler that timed out may still hold the process, and the client waits for it to end.
  setTimeout(() => process.exit(code)).unref();
}

/** Anything without a `hookPath` is treated as handlers, so that a mistake in it holds the call. */
function namesFile(given: unknown): given is RunHookOptions {
  return isRecord(given) && typeof given.hookPath === "string";
}

function pathSource(path: string): HookSource {
  // By its package name, so that no bundler pulls it into the hook path.
  const formats = (): typeof Formats => nativeRequire("@kit/runtime/engine") as typeof Formats;
  return fileSource(path, {
    adapt: (exported) =>
      isFormatExport(exported) ? formats().hookOfFormat(exported, [resolve(path, "..")]) : exported,
  });
}

function handlerSource(handlers: object): HookSource {
  const script = process.argv[1] ?? "script";
  const name = defaultName(script);
  return {
    name: script,
    declared: () => [],
    async load({ hook_event_name: event }) {
      try {
        return { hooks: toHooks(handlers, { name }).map(forAnyClient) };
      } catch (error) {
        return { hooks: [unloadedHook({ name, on: [event] }, error)] };
      }
    },
  };
}

/** Turns `Deno.exit` into `process.exit`, which the engine holds. Otherwise a guard could end in silence. */
function holdDenoExit(): () => void {
  const { Deno } = globalThis as { Deno?: { exit: (code?: number) => never } };
  if (!Deno) return () => {};
  const { exit } = Deno;
  Deno.exit = (code) => process.exit(code);
  return () => void (Deno.exit = exit);
}

/** Redirects both `process.stdout` and the console, since Bun's and Deno's consoles bypass `process.stdout`. */
function sendConsoleToStderr(): void {
  process.stdout.write = process.stderr.write.bind(process.stderr);
  const { Console } = process.getBuiltinModule("node:console");
  const quiet = new Console(process.stderr);
  const methods = [
    "log",
    "info",
    "debug",
    "dir",
    "dirxml",
    "table",
    "count",
    "group",
    "groupCollapsed",
    "groupEnd",
    "time",
    "timeLog",
    "timeEnd",
  ] as const;
  for (const method of methods) Object.assign(console, { [method]: quiet[method].bind(quiet) });
}
