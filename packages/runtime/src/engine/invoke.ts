import { klona } from "klona/json";
import { type Client, eventSpec, type Payload } from "../clients/client.ts";
import { readAnswer } from "./answer.ts";
import { describeError, failureVerdict } from "./failure.ts";
import { type Hook, HOOK_DEFAULTS, type HookContext, isGuard } from "./hook.ts";
import { supervise, type Task } from "./supervise.ts";
import type { Verdict } from "./verdict.ts";

/** One call of one hook. */
export interface HookRun {
  hook: Hook;
  verdict: Verdict;
  ms: number;
  /** Set if the hook failed. The verdict is then the one that stands in for it. */
  error?: string;
  /** What it passed to `context.log`. */
  log: string[];
}

/** Calls hooks concurrently on one event. Never rejects. */
export async function invokeAll(
  hooks: readonly Hook[],
  client: Client,
  event: Payload,
  projectDir: string,
): Promise<HookRun[]> {
  if (hooks.length === 0) return [];
  const calls = hooks.map((hook) => start(hook, client, event, hook.projectDir ?? projectDir));
  await Promise.all(calls.map((call) => call.task.settled));
  // A promise that a hook forgot to await is reported as rejected only after this tick.
  await new Promise((resolve) => setImmediate(resolve));
  return calls.map((call) => conclude(call, client, event));
}

interface Call {
  hook: Hook;
  task: Task<unknown>;
  log: string[];
}

function start(hook: Hook, client: Client, event: Payload, projectDir: string): Call {
  const log: string[] = [];
  const task = supervise(hook.timeout ?? HOOK_DEFAULTS.timeout, ({ signal }) => {
    const context: HookContext = {
      client: client.name,
      projectDir,
      options: hook.options ?? {},
      log: (...values) => void log.push(process.getBuiltinModule("node:util").format(...values)),
      get signal() {
        return signal();
      },
    };
    // Each hook has its own copy, so that none can change what another judges.
    return hook.run(klona(event), context);
  });
  return { hook, task, log };
}

function conclude({ hook, task, log }: Call, client: Client, event: Payload): HookRun {
  try {
    if (task.failure) throw task.failure.error;
    return { hook, ms: task.ms, log, verdict: readAnswer(task.value, hook.name, client, event) };
  } catch (cause) {
    const error = describeError(cause);
    const spec = eventSpec(client, event.hook_event_name);
    const verdict = failureVerdict(`kit: the hook "${hook.name}" failed: ${error}`, isGuard(hook, spec), spec);
    return { hook, ms: task.ms, log, error, verdict };
  }
}
