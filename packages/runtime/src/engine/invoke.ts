import { canAsk, type Client, CLIENTS, eventSpec, type Payload, type Verdict } from "@kit/clients";
import { checkoutDirOf } from "@kit/effects/checkout";
import { resolve } from "node:path";
import { isTimeout, isWindows, KitError, slashed } from "@kit/shared";
import { klona } from "klona/json";
import { readAnswer } from "./answer.ts";
import { type Due, placeOf, withChangedFiles } from "./changed-files.ts";
import { describeError, failureVerdict } from "./failure.ts";
import { type CallNotes, type Hook, HOOK_DEFAULTS, type HookContext, isGuard, type VerdictListener } from "./hook.ts";
import { merge } from "./merge.ts";
import type { Observed } from "./observed.ts";
import { callsFor, nameAmong } from "./select.ts";
import { sessionStore, type Store } from "./store.ts";
import { supervise, type Supervisor, type Task } from "./supervise.ts";

/** One call of one hook. */
export interface HookRun {
  hook: Hook;
  verdict: Verdict;
  ms: number;
  /** Apart from `ms`, since a host may load a hook once for many events. */
  loadMs?: number;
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
  /** Holds the counts of blocked Stops, and what hooks store. */
  store: Store;
  /** What hooks find in `context.replay`. */
  replay?: boolean;
  /** What hooks find in `context.native`. Default: the event. */
  native?: unknown;
  /** After a call, what it really changed. Default: its text is believed. */
  observed?: Observed;
  /** Gathers what hooks pass to `context.afterVerdict`. */
  listeners?: Map<Hook, VerdictListener>;
  /** Is given a function that fails the hooks that are still running, and gives the runs of all. */
  onStart?: (abandon: (error: Error) => HookRun[]) => void;
}

/**
 * Calls hooks on one event, except those whose `files` it does not change: those that write one at a time, and then
 * the rest concurrently. Never rejects.
 */
export async function invokeAll(hooks: readonly Hook[], event: Payload, options: InvokeOptions): Promise<HookRun[]> {
  if (hooks.length === 0) return [];
  const due = await withChangedFiles(hooks, event, options);
  let written: Promise<unknown> | undefined;
  const writers = due.map((one) => {
    const writer = one.hook.writes ? startHook(one, event, options, written) : undefined;
    if (writer) written = Promise.all([written, ...writer.calls.map(({ task }) => task.settled)]);
    return writer;
  });
  const started = due.map((one, index) => writers[index] ?? startHook(one, event, options, written));
  const tasks = started.flatMap(({ calls }) => calls.map((call) => call.task));
  const runs = (): HookRun[] => started.map((one) => runOf(one, options.client, event));
  options.onStart?.((error) => {
    for (const task of tasks) if (!task.isSettled) task.fail(error);
    return runs();
  });
  await Promise.all(tasks.map((task) => task.settled));
  // A promise that a hook forgot to await is reported as rejected only after this tick.
  await new Promise((resolve) => setImmediate(resolve));
  return runs();
}

/** A hook at work on one event. That takes one call, or one for each file of a patch. */
interface Started extends Due {
  calls: { event: Payload; task: Task<unknown> }[];
  /** Its calls cover all that the event does. */
  complete: boolean;
  log: string[];
  notes: CallNotes;
  /** The hooks that write before it starts. */
  after?: Promise<unknown>;
}

function startHook(due: Due, event: Payload, options: InvokeOptions, after?: Promise<unknown>): Started {
  const { hook, files } = due;
  const { calls, complete } = callsFor(hook, options.client, event);
  const fileOf = (call: Payload): string[] =>
    files.filter((file) => file === slashed(String(call.tool_input?.file_path)));
  const matching = calls.filter((call) => call !== event && fileOf(call).length > 0);
  const started: Started = { ...due, calls: [], complete, log: [], notes: { scope: hook.scope }, after };
  if (matching.length > 0) started.complete &&= matching.length === calls.length;
  for (const call of matching.length > 0 ? matching : calls) {
    const own = matching.length > 0 ? { ...due, files: fileOf(call) } : due;
    started.calls.push({ event: call, task: startCall(own, call, started, options) });
  }
  return started;
}

function startCall(due: Due, event: Payload, { log, notes, after }: Started, options: InvokeOptions): Task<unknown> {
  const { hook, run, files } = due;
  const projectDir = hook.projectDir ?? options.projectDir;
  let checkoutDir: string | undefined;
  const work = ({ signal }: Supervisor): unknown => {
    const context: HookContext = {
      client: options.client.name,
      shellTakesInput: options.client.shellTakesInput ?? false,
      // A client that runs another's entries accepts that one's fields, but does nothing with them.
      takesTerminalSequence: "terminalSequence" in options.client.fields && !options.client.runsEntriesOf,
      on: hook.on,
      afterVerdict: (listener) => void options.listeners?.set(hook, listener),
      projectDir: asSystemSpells(projectDir),
      options: hook.options ?? {},
      files: files.map(asSystemSpells),
      changes: options.observed?.changes.map((change) => ({ ...change, path: asSystemSpells(change.path) })) ?? [],
      replay: options.replay ?? false,
      log: (...values) => void log.push(process.getBuiltinModule("node:util").format(...values)),
      get canAsk() {
        return canAsk(options.client, event);
      },
      get native() {
        return klona(options.native ?? event);
      },
      get hookSettings() {
        return hookSettingsFor(asSystemSpells(projectDir));
      },
      get checkoutDir() {
        return (checkoutDir ??= asSystemSpells(checkoutDirOf(files[0] ?? placeOf(event, projectDir), projectDir)));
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
  };
  return supervise(hook.timeout ?? HOOK_DEFAULTS.timeout, work, true, after);
}

/** A hook gets its paths as the event and node:path spell them, so that it can compare the three. */
function asSystemSpells(path: string): string {
  return isWindows ? path.replaceAll("/", "\\") : path;
}

function hookSettingsFor(projectDir: string): HookContext["hookSettings"] {
  const all = CLIENTS.flatMap(({ hookSettings }) => hookSettings ?? []);
  return [
    { folder: projectDir, patterns: all.flatMap(({ project }) => project) },
    ...all.flatMap(({ userDir, user, program }) =>
      [userDir()].flat().map((folder) => ({ folder: resolve(projectDir, folder), patterns: user, program })),
    ),
  ];
}

function runOf({ hook, loadMs, calls, complete, log, notes }: Started, client: Client, event: Payload): HookRun {
  const run = { hook, ms: Math.max(0, ...calls.map(({ task }) => task.ms)), loadMs, log, exitCode: notes.exitCode };
  try {
    const verdicts = calls.map(({ event: call, task }) => {
      if (task.failure) throw task.failure.error;
      return readAnswer(task.value, hook.name, client, call);
    });
    return {
      ...run,
      verdict: calls[0]?.event === event && verdicts[0] ? verdicts[0] : onWholePatch(verdicts, complete),
    };
  } catch (cause) {
    const error = describeError(cause);
    const spec = eventSpec(client, event.hook_event_name);
    const verdict = failureVerdict(`kit: the hook "${hook.name}" failed: ${error}`, isGuard(hook, spec), spec);
    return { ...run, error, verdict, ...(isTimeout(cause) && { timedOut: true }) };
  }
}

/** Joins a hook's verdicts on the files of a patch. An approval counts only if it was given for every file. */
function onWholePatch(verdicts: readonly Verdict[], complete: boolean): Verdict {
  const verdict = merge(verdicts);
  if (verdict.input && verdict.decision !== "deny")
    throw new KitError("hook", 'it rewrote one file of a patch. Add "apply_patch" to its tools, and rewrite that');
  const approved = complete && verdicts.every(({ decision }) => decision === "allow");
  const whole = { ...verdict, input: undefined };
  return verdict.decision === "allow" && !approved ? { ...whole, decision: undefined, reasons: [] } : whole;
}
