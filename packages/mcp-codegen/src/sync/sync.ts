import { rmSync } from "node:fs";
import { resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { isFile, KitError, messageOf } from "@kit/shared";
import { projectDirOf } from "../find-servers.ts";
import { DEFAULT_OUTPUT, readOutput } from "./output.ts";
import { type HeldServer, type Plan, type PlanOptions, planSync } from "./plan.ts";
import { isSameCode } from "./same-code.ts";
import { digest } from "./state.ts";
import type * as Write from "./write.ts";

const DEFAULT_TIMEOUT = 15_000;
/** With many more at once, servers would start so slowly that they timed out. */
const SERVERS_AT_ONCE = 8;
const MAX_TIMEOUT = 2 ** 31 - 1;

/** The build puts it beside this file. A vendored engine has neither it nor the code that asks servers. */
export const SYNC_PROGRAM: string = fileURLToPath(new URL("background.js", import.meta.url));

/** Options of {@link syncMcpTypes}. */
export interface SyncOptions {
  /** A folder in the project. Default: the current one. */
  projectPath?: string;
  /** Relative to the project. Default: `.claude/hooks/utils/mcp-tools`. */
  outputDir?: string;
  /** Milliseconds that each server has to start and list its tools. Default: 15,000. */
  timeout?: number;
  /** Asks servers whose types look fresh too. */
  force?: boolean;
  /** Asks only these servers, even if they are unapproved or disabled. */
  servers?: readonly string[];
  /** Asks every server and writes nothing. `stale` lists the files that a sync would change. */
  check?: boolean;
  /** Starts and writes nothing. `stale` lists the files that a sync would look at again or remove. */
  dryRun?: boolean;
  /** For a sync that nobody asked for: removes no committed file, and leaves a failed server alone for an hour. */
  unattended?: boolean;
  /** Called with the servers still awaited, at the start and whenever one ends. */
  onProgress?: (waiting: readonly string[]) => void;
}

/** What a sync did. It holds no secrets. */
export interface SyncResult {
  /** No server had to be asked, and no file removed. */
  skipped: boolean;
  /** The servers that listed their tools. */
  synced: string[];
  /** Each is `server: what went wrong`, perhaps with lines of its stderr, or names a config file that could not be read. */
  errors: string[];
  outputDir: string;
  /** The files that changed. */
  written: string[];
  removed: string[];
  /** With `check` or `dryRun`. */
  stale: string[];
  held: HeldServer[];
}

/**
 * Brings the generated types in step with the project's MCP servers. A server that fails keeps its previous types.
 *
 * @example
 * const { synced, errors } = await syncMcpTypes({ projectPath: "." });
 */
export async function syncMcpTypes(options: SyncOptions = {}): Promise<SyncResult> {
  const { timeout = DEFAULT_TIMEOUT, servers, check, dryRun, unattended } = options;
  if (!(timeout >= 1 && timeout <= MAX_TIMEOUT))
    throw new KitError("usage", "The timeout must be a number of milliseconds above 0, such as 30000.");
  if (!isFile(SYNC_PROGRAM))
    throw new KitError("usage", "A vendored engine cannot sync MCP types. Install kit, and run: kit gen-mcp-types");
  const scope = { ...placesOf(options), servers, unattended, force: options.force || check };
  const { outputDir } = scope;
  try {
    const plan = planSync(scope);
    if (!hasWork(plan)) return resultOf(plan, outputDir);
    if (dryRun) return { ...resultOf(plan, outputDir), stale: [...plan.due.map(({ path }) => path), ...plan.orphans] };
    if (check) return await carryOut(plan, scope, { ...options, timeout });

    const write = await import("./write.ts");
    write.refuseIfOlder(scope.projectDir);
    const release = await write.lockOutput(outputDir);
    try {
      // The sync that held the lock may have done the work.
      return await carryOut(planSync(scope), scope, { ...options, timeout }, write);
    } finally {
      await release();
    }
  } catch (error) {
    if (!(error instanceof KitError) || error.code !== "config") throw error;
    return resultOf({ due: [], orphans: [], held: [], errors: [error.message], state: {} }, outputDir);
  }
}

export function placesOf({ projectPath = ".", outputDir = DEFAULT_OUTPUT }: SyncOptions): PlanOptions {
  const projectDir = projectDirOf(projectPath);
  return { projectDir, outputDir: resolve(projectDir, outputDir) };
}

export function hasWork({ due, orphans }: Plan): boolean {
  return due.length + orphans.length > 0;
}

function resultOf(plan: Plan, outputDir: string): SyncResult {
  const { errors, held } = plan;
  return { skipped: !hasWork(plan), synced: [], errors, outputDir, written: [], removed: [], stale: [], held };
}

/** Without `write`, only compares. */
async function carryOut(
  plan: Plan,
  { projectDir, outputDir }: PlanOptions,
  { timeout, onProgress }: SyncOptions & { timeout: number },
  write?: typeof Write,
): Promise<SyncResult> {
  const result = resultOf(plan, outputDir);
  const { due, orphans, state } = plan;
  // Removed first: on a file system that ignores letter case, a renamed server's old file may also be its new one.
  for (const path of orphans) {
    if (write) rmSync(path, { force: true });
    (write ? result.removed : result.stale).push(path);
  }
  if (due.length === 0) return result;

  const waiting = new Set(due.map(({ name }) => name));
  onProgress?.([...waiting]);
  const [{ serverText }, { default: pLimit }] = await Promise.all([import("./server-text.ts"), import("p-limit")]);
  await pLimit(SERVERS_AT_ONCE).map(due, async (server) => {
    const { name, path, config } = server;
    const answer = await serverText(server, projectDir, timeout);
    try {
      if ("error" in answer) throw new Error(answer.error);
      if (!isSameCode(answer.text, readOutput(path) ?? "")) {
        write?.writeTypes(path, answer.text, server.scope !== "project");
        (write ? result.written : result.stale).push(path);
      }
      result.synced.push(name);
    } catch (error) {
      result.errors.push(`${name}: ${messageOf(error)}`);
    }
    state[path] = { config, text: digest(readOutput(path)), at: Date.now(), failed: !result.synced.includes(name) };
    waiting.delete(name);
    onProgress?.([...waiting]);
  });
  write?.writeState(outputDir, state);
  for (const list of [result.synced, result.errors, result.written, result.stale]) list.sort();
  return result;
}
