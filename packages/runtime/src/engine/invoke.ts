import { type Client, eventSpec, type Payload, type Verdict } from "@kit/clients";
import { checkoutDirOf } from "@kit/effects/checkout";
import { isTimeout } from "@kit/shared";
import { klona } from "klona/json";
import { readAnswer } from "./answer.ts";
import { type Due, placeOf, withChangedFiles } from "./changed-files.ts";
import { describeError, failureVerdict } from "./failure.ts";
import { type CallNotes, type Hook, HOOK_DEFAULTS, type HookContext, isGuard } from "./hook.ts";
import { nameAmong } from "./select.ts";
import { sessionStore, type Store } from "./store.ts";
import { supervise, type Task } from "./supervise.ts";

/** One call of one hook. */
export interface HookRun {
  hook: Hook;
  verdict: Verdict;
  ms: number;
  /** Set if the hook failed. The verdict is then the one that stands in for it. */
  error?: string;
  timedOut?: true;
  /** Of a command hook's program. */
  exitCode?: number;
  /** What it passed to `context.log`. */
  log: string[];
}

export interface InvokeOptions {
  client: Client;
  /** For hooks that have none of their own. */
  projectDir: string;
  store: Store;
  replay?: boolean;
}

/** Calls hooks concurrently on one event, except those whose `files` it does not change. Never rejects. */
export async function invokeAll(hooks: readonly Hook[], event: Payload, options: InvokeOptions): Promise<HookRun[]> {
  if (hooks.length === 0) return [];
  const due = await withChangedFiles(hooks, event, options);
  const calls = due.map((one) => start(one, event, options));
  await Promise.all(calls.map((call) => call.task.settled));
  // A promise that a hook forgot to await is reported as rejected only after this tick.
  await new Promise((resolve) => setImmediate(resolve));
  return calls.map((call) => conclude(call, options.client, event));
}

interface Call {
  hook: Hook;
  task: Task<unknown>;
  log: string[];
  notes: CallNotes;
}

function start({ hook, run, files }: Due, event: Payload, options: InvokeOptions): Call {
  const log: string[] = [];
  const notes: CallNotes = { scope: hook.scope };
  const projectDir = hook.projectDir ?? options.projectDir;
  let checkoutDir: string | undefined;
  const task = supervise(hook.timeout ?? HOOK_DEFAULTS.timeout, ({ signal }) => {
    const context: HookContext = {
      client: options.client.name,
      projectDir,
      options: hook.options ?? {},
      files,
      replay: options.replay ?? false,
      log: (...values) => void log.push(process.getBuiltinModule("node:util").format(...values)),
      get checkoutDir() {
        return (checkoutDir ??= checkoutDirOf(files[0] ?? placeOf(event, projectDir), projectDir));
      },
      get signal() {
        return signal();
      },
      get store() {
        return sessionStore(options.store, [event.session_id, projectDir, hook.scope, hook.name]);
      },
    };
    // Each hook has its own copy, so that none can change what another judges.
    const own = klona(event);
    // A hook that names an MCP tool can compare tool_name with that name on any client.
    if (Array.isArray(hook.tools) && own.tool_name)
      own.tool_name = nameAmong(hook.tools, options.client, own.tool_name) ?? own.tool_name;
    return run(own, context, notes);
  });
  return { hook, task, log, notes };
}

function conclude({ hook, task, log, notes }: Call, client: Client, event: Payload): HookRun {
  const run = { hook, ms: task.ms, log, exitCode: notes.exitCode };
  try {
    if (task.failure) throw task.failure.error;
    return { ...run, verdict: readAnswer(task.value, hook.name, client, event) };
  } catch (cause) {
    const error = describeError(cause);
    const spec = eventSpec(client, event.hook_event_name);
    const verdict = failureVerdict(`kit: the hook "${hook.name}" failed: ${error}`, isGuard(hook, spec), spec);
    return { ...run, error, verdict, ...(isTimeout(cause) && { timedOut: true }) };
  }
}
