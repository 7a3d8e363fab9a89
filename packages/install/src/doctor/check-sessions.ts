import { spawnSync } from "node:child_process";
import { existsSync, statSync } from "node:fs";
import { forClient } from "@kit/runtime/engine";
import { checkoutOf, clientsOf, findInstalled, findProjectDir, type Group } from "@kit/runtime/host";
import { readConfigs } from "../configs.ts";
import { isEnabled } from "../inspect/survey.ts";
import { realmOf } from "../realm.ts";
import { wasSetUpHere } from "../stamp.ts";
import type { ClientChecks } from "./client-checks.ts";
import { fault, type Finding, inFile, type Remark, warning } from "./finding.ts";
import { loggedCall } from "./logged-call.ts";
import type { Call, Readers, Session } from "./readers.ts";

const SESSIONS_READ = 20;
const EVENTS = ["PreToolUse", "PostToolUse"] as const;

/** A call for which these groups have hooks on this event. */
interface DueCall {
  call: Call;
  event: string;
  time: number;
  groups: Group[];
}

/**
 * Finds that calls went past kit, whatever the cause. It goes by the latest call that a hook was installed for, so a
 * later session that was guarded clears the finding.
 */
export async function checkSessions(checks: ClientChecks, projectDir: string, readers: Readers): Promise<Finding[]> {
  if (groupsFor(checks, projectDir).length === 0) return [];
  const sessions = await sessionsOf(checks, projectDir, readers);
  for (const session of sessions) {
    const groups = groupsFor(checks, session.cwd ?? projectDir);
    const due = groups.length > 0 ? await lastDueCall(checks, session, groups, readers) : undefined;
    if (due) return wasMissed(checks, due) ? inFile(session.path, [remarkOn(checks, session, due)]) : [];
  }
  return [];
}

async function lastDueCall(
  checks: ClientChecks,
  { path }: Session,
  all: readonly Group[],
  readers: Readers,
): Promise<DueCall | undefined> {
  // One that cannot be read says nothing either way.
  const { began = "", entrypoint = "", calls = [] } = (await readers.latestCalls(path).catch(() => undefined)) ?? {};
  // A program that uses the Agent SDK chooses for itself whether hooks apply.
  if (entrypoint.startsWith("sdk-") && entrypoint !== "sdk-cli") return undefined;
  for (const call of calls.toReversed()) {
    for (const event of EVENTS.filter((one) => checks.fires(one, call))) {
      const groups = all.filter((group) => isDue(checks, group, event, call));
      const installed = lastChange(groups.flatMap(({ configs }) => configs.map((config) => config.path)));
      const time = Date.parse(call.result?.timestamp ?? "");
      if (groups.length > 0 && Date.parse(began) > installed && time > 0) return { call, event, time, groups };
    }
  }
  return undefined;
}

function wasMissed(checks: ClientChecks, { call, event, time, groups }: DueCall): boolean {
  const { since, records } = loggedCall(event, call.tool_use_id);
  // The user's hooks and a project's each have a process, and so a record, of their own.
  if (records >= new Set(groups.map(({ scope }) => scope)).size) return false;
  // Had any session in a fresh clone reached kit, the clone would be set up.
  const neverRan = groups.some(
    ({ scope, projectDir }) => scope === "project" && !wasSetUpHere(realmOf(scope, projectDir).dir),
  );
  return (time > since || neverRan) && time > lastChange(checks.approvals?.() ?? []);
}

/** The latest sessions begun in the project's folder or below it, in any worktree. */
async function sessionsOf({ format }: ClientChecks, projectDir: string, readers: Readers): Promise<Session[]> {
  const root = checkoutOf(projectDir).folders.at(-1) ?? projectDir;
  const { stdout } = spawnSync("git", ["worktree", "list", "--porcelain"], { cwd: root, encoding: "utf8" });
  const worktrees = [...(stdout ?? "").matchAll(/^worktree (.+)/gm)].map(
    ([, path]) => path + projectDir.slice(root.length),
  );
  const folders = [projectDir, ...worktrees];
  const isWithin = (folder: string, outer: string): boolean => `${folder}/`.startsWith(`${outer}/`);
  const project = folders.every((folder) => isWithin(folder, projectDir)) ? projectDir : undefined;
  const sessions = await readers.listSessions({ client: format.client.name, project });
  return sessions
    .filter(({ cwd }) => cwd && folders.some((folder) => isWithin(cwd, folder)) && existsSync(cwd))
    .slice(0, SESSIONS_READ);
}

/** A worktree has its own config, or on another branch none. */
function groupsFor({ format }: ClientChecks, folder: string): Group[] {
  return findInstalled("all", findProjectDir(folder)).filter(
    (group) =>
      group.installed.some(isEnabled) && clientsOf(group.configs).includes(format.client.name) && isValid(group),
  );
}

/** A config that is not valid has a finding of its own. */
function isValid({ scope, projectDir }: Group): boolean {
  try {
    return readConfigs(realmOf(scope, projectDir)).length > 0;
  } catch {
    return false;
  }
}

function isDue({ format, accepts }: ClientChecks, group: Group, event: string, call: Call): boolean {
  const hooks = group.installed
    .filter(isEnabled)
    .flatMap(({ entry }) => entry.declares ?? [])
    .filter(({ on, clients }) => on.includes(event) && (clients?.includes(format.client.name) ?? true))
    .map((spec) => forClient(spec, format.client));
  return hooks.length > 0 && (accepts?.(format.entry(event, hooks, group).matcher, call.tool_name) ?? true);
}

function lastChange(files: readonly string[]): number {
  return Math.max(0, ...files.map((file) => statSync(file, { throwIfNoEntry: false })?.mtimeMs ?? 0));
}

function remarkOn(
  { format, skipsHooks }: ClientChecks,
  { sessionId, cwd }: Session,
  { call, time, groups }: DueCall,
): Remark {
  const { label } = format.client;
  const problem = `The ${label} session ${sessionId}, started in ${cwd}, went past kit: its ${call.tool_name} call at ${call.result?.timestamp} should have reached kit's hooks, and the run log does not show that it did.`;
  const proof = "This clears once a session's calls reach kit.";
  const settings = groups.flatMap(({ projectDir }) =>
    (["user", "project", "local"] as const).map((scope) => format.path(scope, projectDir)),
  );
  return lastChange(settings) > time
    ? warning("unguarded-session", problem, `The settings have changed since, which may have cured it. ${proof}`)
    : fault(
        "unguarded-session",
        problem,
        `Correct any other finding, and check how ${label} is started: ${skipsHooks}. ${proof}`,
      );
}
