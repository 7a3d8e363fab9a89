import { statSync } from "node:fs";
import { type Client, CLIENTS, entryName, getClient, settleClientFolders } from "@kit/clients";
import { HookFileCache } from "@kit/host";
import {
  answerEvent,
  becomeResident,
  captureOutput,
  disposeWarmState,
  forClient,
  holdProcess,
  HOOK_DEFAULTS,
  type HookSource,
  type LoaderOptions,
  logRun,
  LOOK,
  needsLooks,
} from "@kit/runtime/engine";
import type { HookSpec } from "@kit/types/config";
import { runLoaded } from "../warm-tools/run-loaded.ts";
import { HEARTBEAT_MS, type Report, type WorkerRequest } from "./messages.ts";

export interface WorkerOptions {
  loader: LoaderOptions;
  /** The installed hooks of a scope, loaded with the given options. */
  sourceFor(scope: "user" | "project", projectDir: string, loader: LoaderOptions, label: Client): HookSource;
}

/** Past this, a hook is leaking, and a new worker takes over. */
const MAX_MEMORY_BYTES = 2 * 2 ** 30;

/** Answers the requests that the resident server sends, keeping hook files loaded between them. */
export function runWorker(options: WorkerOptions): void {
  // Hooks run in this process, so take `process.send` away from them: only the worker may message the server.
  const send = process.send?.bind(process);
  process.send = undefined;
  const report = (message: Report): void => {
    if (process.connected) send?.(message, () => {});
  };
  const printed = captureOutput();
  const { releaseExit } = holdProcess();
  const files = new HookFileCache();
  const loader = { ...options.loader, open: files.open };
  const kitAsBuilt = ownStamp();
  let running = 0;

  async function run({ id, head, payload, startBy }: WorkerRequest): Promise<void> {
    if (Date.now() > startBy) return;
    if (ownStamp() !== kitAsBuilt || files.isStale()) return report({ type: "stale", id });
    const began = process.uptime();
    const projectDir = head.projectDir ?? process.cwd();
    adoptEnvironment(head.env ?? {});
    const client = getClient(head.client ?? "");
    settleClientFolders(process.env[client.projectDirVariable ?? ""] || head.cwd || projectDir);
    process.chdir(projectDir);
    becomeResident({ clientPid: head.clientPid, runLoaded });

    const hooks = options.sourceFor(head.scope ?? "project", projectDir, loader, client);
    const source = head.failure ? { ...hooks, load: () => Promise.reject(new Error(head.failure)) } : hooks;
    const declared = source.declared();
    // A look keeps this process busy too, and must not pass for a hook that is stuck.
    const looks: HookSpec[] = declared.some(needsLooks) ? [{ ...LOOK, on: ["PreToolUse", "PostToolUse"] }] : [];
    const due = [...declared, ...looks].filter((hook) => hook.on.includes(head.event ?? ""));
    const timeouts = due.flatMap((hook) =>
      CLIENTS.map((caller) => forClient(hook, caller).timeout ?? HOOK_DEFAULTS.timeout),
    );
    report({ type: "started", id, seconds: due.length > 0 ? Math.max(...timeouts) : HOOK_DEFAULTS.timeout });

    let reply = "";
    let cutShort = false;
    await answerEvent({
      client,
      entry: entryName(client),
      event: head.event,
      projectDir,
      source,
      began,
      input: () => payload,
      send: (text) => void (reply = text),
      start: () => printed,
      log(record) {
        cutShort = record.hooks.some(({ timedOut }) => timedOut);
        logRun({ ...record, resident: true });
      },
    });
    // A hook that timed out may have left its state inconsistent, and may still be running, so this worker is retired.
    if (cutShort) report({ type: "unhealthy" });
    report({ type: "replied", id, reply });
    if (process.memoryUsage.rss() > MAX_MEMORY_BYTES) report({ type: "unhealthy" });
  }

  process.on("message", (request: WorkerRequest) => {
    running++;
    // A fault of kit's own must not pass for silence: with the worker gone, the entry runs the hooks itself.
    void run(request)
      .catch(() => process.kill(process.pid, "SIGKILL"))
      .finally(() => running--);
  });
  setInterval(() => running > 0 && report({ type: "alive" }), HEARTBEAT_MS);
  process.on("disconnect", () => {
    void disposeWarmState().then(() => {
      releaseExit();
      process.exit(0);
    });
  });
  report({ type: "alive" });
}

/** Changes when kit is upgraded under a running session. */
function ownStamp(): number | undefined {
  return statSync(import.meta.filename, { throwIfNoEntry: false })?.ctimeMs;
}

/** A client gives its servers other variables than its hooks. */
function adoptEnvironment(env: Record<string, string | undefined>): void {
  for (const name of Object.keys(process.env)) if (!Object.hasOwn(env, name)) delete process.env[name];
  for (const [name, value] of Object.entries(env)) if (process.env[name] !== value) process.env[name] = value;
}
