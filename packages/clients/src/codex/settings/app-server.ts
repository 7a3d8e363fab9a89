import { spawn } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";
import { endProgram, spawnArguments } from "@kit/shared";
import { z } from "zod";
import type { ClientProgram } from "../../common/settings/contract.ts";

const TIME_LIMIT_MS = 20_000;

/** A handler that Codex has loaded. */
export interface ListedHook {
  /** Ends in `:<event in snake case>:<group index>:<handler index>`. */
  key: string;
  sourcePath: string;
  command?: string | null;
  enabled: boolean;
  trustStatus: string;
}

/** What Codex makes of the hooks for one folder. */
export interface CodexView {
  hooks: ListedHook[];
  warnings: string[];
  /** Why its config cannot be loaded. It then has no hooks. */
  errors: string[];
  /** The `.codex` folders that it does not read, because their project is not trusted. */
  distrusted: string[];
  switchedOff: boolean;
}

const hook = z.object({
  key: z.string(),
  sourcePath: z.string(),
  command: z.string().nullish(),
  enabled: z.boolean(),
  trustStatus: z.string(),
});
const errors = z.array(z.object({ message: z.string() }).transform(({ message }) => message)).default([]);
const hookList = z.object({
  data: z.tuple([z.object({ hooks: z.array(hook), warnings: z.array(z.string()), errors })]),
});
const configuration = z.object({
  config: z.object({ features: z.record(z.string(), z.unknown()).nullish() }),
  layers: z.array(
    z.object({ name: z.object({ dotCodexFolder: z.string().optional() }), disabledReason: z.string().nullish() }),
  ),
});

/** Asks Codex's app server. It only reads: no thread is started, no model called and no trust granted. */
export async function askCodex(
  { file, PATH }: ClientProgram,
  cwd: string,
  env: NodeJS.ProcessEnv = process.env,
): Promise<CodexView> {
  // With plugins on, it would fetch their catalogue. Its own group lets the npm wrapper and the binary be ended together.
  const args = ["app-server", "--config", "features.plugins=false", "--config", "analytics.enabled=false"];
  const child = spawn(...spawnArguments(file, args, { cwd, env: { ...env, PATH }, detached: true }));
  await once(child, "spawn");
  const exited = once(child, "exit");
  let stderr = "";
  child.stderr.setEncoding("utf8").on("data", (text: string) => (stderr = (stderr + text).slice(-500)));
  child.stdin.on("error", () => {});

  const deadline = AbortSignal.timeout(TIME_LIMIT_MS);
  const lines = createInterface({ input: child.stdout, signal: deadline })[Symbol.asyncIterator]();
  const send = (message: object): boolean => child.stdin.write(`${JSON.stringify(message)}\n`);

  async function request(method: string, params: object): Promise<unknown> {
    send({ id: method, method, params });
    for (let line = await lines.next(); !line.done; line = await lines.next()) {
      if (!line.value.startsWith("{")) continue;
      const { id, result, error } = JSON.parse(line.value) as { id?: unknown; result?: unknown; error?: Error };
      if (id !== method) continue;
      if (error) throw new Error(error.message);
      return result;
    }
    throw new Error(deadline.aborted ? `no answer in ${TIME_LIMIT_MS / 1000} seconds` : stderr.trim() || "it exited");
  }

  try {
    await request("initialize", { clientInfo: { name: "kit-doctor", version: "1" } });
    send({ method: "initialized" });
    const [listed] = hookList.parse(await request("hooks/list", { cwds: [cwd] })).data;
    if (listed.errors.length > 0) return { ...listed, distrusted: [], switchedOff: false };
    const { config, layers } = configuration.parse(await request("config/read", { cwd, includeLayers: true }));
    return {
      ...listed,
      distrusted: layers.flatMap(({ name, disabledReason }) => (disabledReason && name.dotCodexFolder) || []),
      switchedOff: listed.hooks.length === 0 && [config.features?.hooks, config.features?.codex_hooks].includes(false),
    };
  } finally {
    // The end of its input lets it close its databases. What is left after that is killed.
    child.stdin.end();
    await Promise.race([exited, once(AbortSignal.timeout(2000), "abort")]);
    await endProgram(child);
    await exited;
    child.stdout.destroy();
    child.stderr.destroy();
  }
}
