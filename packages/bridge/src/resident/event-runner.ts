import { type Client, CLIENTS, entryName, getClient, settleClientFolders } from "@kit/clients";
import {
  answerEvent,
  becomeResident,
  forClient,
  HOOK_DEFAULTS,
  type HookSource,
  type LoaderOptions,
  logRun,
  LOOK,
  needsLooks,
} from "@kit/runtime/engine";
import type { HookSpec } from "@kit/types/config";
import { runLoaded } from "../warm-tools/run-loaded.ts";
import type { Caller, Report, WholeEvent } from "./messages.ts";

export interface WorkerOptions {
  loader: LoaderOptions;
  /** The installed hooks of a scope, loaded with the given options. */
  sourceFor(scope: "user" | "project", projectDir: string, loader: LoaderOptions, label: Client): HookSource;
}

/** The process as it is set up for one event of a caller. */
interface Setup {
  caller: Caller;
  hooks: HookSource;
}

/** Runs events in a worker as a process that the client started would, and reports to the server on the way. */
export class EventRunner {
  readonly #options: WorkerOptions;
  readonly #printed: () => string;
  readonly #report: (report: Report) => void;
  #last?: Setup;

  constructor(options: WorkerOptions, printed: () => string, report: (report: Report) => void) {
    this.#options = options;
    this.#printed = printed;
    this.#report = report;
  }

  /** Reads the configs for an event that is on its way. It is nearly always from the same caller as the last. */
  readAhead(): Setup | undefined {
    const setup = this.#last && this.#setUp(this.#last.caller);
    setup?.hooks.declared();
    return setup;
  }

  async run(id: number, event: WholeEvent, send: (reply: string) => void, readAhead?: Setup): Promise<void> {
    const { caller, name, payload, failure } = event;
    const began = process.uptime();
    // Another event may have set the process up since.
    const isReady = readAhead?.caller === caller && readAhead === this.#last;
    const { hooks } = isReady ? readAhead : this.#setUp(caller);
    this.#report({ type: "started", id, seconds: longestTimeout(hooks.declared(), name) });

    const client = getClient(caller.client);
    let cutShort = false;
    await answerEvent({
      client,
      entry: entryName(client),
      event: name,
      projectDir: caller.projectDir,
      source: failure ? { ...hooks, load: () => Promise.reject(new Error(failure)) } : hooks,
      began,
      input: () => payload,
      send,
      start: () => this.#printed,
      log(record) {
        cutShort = record.hooks.some(({ timedOut }) => timedOut);
        logRun({ ...record, resident: true });
      },
    });
    // A hook that timed out may have left its state inconsistent, and may still be running, so this worker is retired.
    if (cutShort) this.#report({ type: "unhealthy" });
  }

  /** Takes on the caller's environment and folder. */
  #setUp(caller: Caller): Setup {
    const { scope = "project", projectDir, cwd, env, clientPid } = caller;
    const client = getClient(caller.client);
    adoptEnvironment(env);
    settleClientFolders(process.env[client.projectDirVariable ?? ""] || cwd || projectDir);
    process.chdir(projectDir);
    becomeResident({ clientPid, runLoaded });
    this.#last = { caller, hooks: this.#options.sourceFor(scope, projectDir, this.#options.loader, client) };
    return this.#last;
  }
}

function longestTimeout(declared: readonly HookSpec[], eventName: string): number {
  // A look keeps this process busy too, and must not pass for a hook that is stuck.
  const looks: HookSpec[] = declared.some(needsLooks) ? [{ ...LOOK, on: ["PreToolUse", "PostToolUse"] }] : [];
  const timeouts = [...declared, ...looks]
    .filter((hook) => hook.on.includes(eventName))
    .flatMap((hook) => CLIENTS.map((client) => forClient(hook, client).timeout ?? HOOK_DEFAULTS.timeout));
  return timeouts.length > 0 ? Math.max(...timeouts) : HOOK_DEFAULTS.timeout;
}

/** A client gives its servers other variables than its hooks. */
function adoptEnvironment(env: Caller["env"]): void {
  for (const name of Object.keys(process.env)) if (!Object.hasOwn(env, name)) delete process.env[name];
  for (const [name, value] of Object.entries(env)) if (process.env[name] !== value) process.env[name] = value;
}
