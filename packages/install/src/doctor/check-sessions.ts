import { existsSync, statSync } from "node:fs";
import { type Call, type Doctor, fault, type Finding, inFile, type Remark, warning } from "@kit/clients/doctor";
import type { SessionFiles } from "@kit/clients/sessions";
import { clientsOf, findInstalled, type Group } from "@kit/host";
import { attempt, checkoutOf, findProjectDir, gitOutput, inMainCheckout, isWithin } from "@kit/shared";
import { readConfigs } from "../configs.ts";
import { entriesFor } from "../entries.ts";
import { isEnabled } from "../inspect/inventory.ts";
import { setupOf } from "../setup.ts";
import { wasSetUpHere } from "../stamp.ts";
import { loggedCalls, type LoggedCalls } from "./logged-calls.ts";
import type { Readers } from "./readers.ts";

const SESSIONS_READ = 20;
const SUBAGENTS_READ = 3;
const EVENTS = ["PreToolUse", "PostToolUse"] as const;

/** A call that should have reached these groups' hooks on this event. */
interface GuardedCall {
  call: Call;
  event: string;
  time: number;
  groups: Group[];
}

/**
 * Finds a session whose calls went past kit, whatever the cause. Each is judged by its last call that a hook was installed
 * for. A later session that did reach kit clears the finding, if it began in the same folder or under changed settings.
 */
export async function checkSessions(doctor: Doctor, projectDir: string, readers: Readers): Promise<Finding[]> {
  if (!doctor.calls || groupsFor(doctor, projectDir).length === 0) return [];
  const sessions = await sessionsOf(doctor, projectDir, readers);
  if (sessions.length === 0) return [];
  const log = loggedCalls();
  const reachedKitIn = new Set<string>();
  for (const session of sessions) {
    const folder = session.cwd ?? projectDir;
    const groups = reachedKitIn.has(folder) ? [] : groupsFor(doctor, folder);
    const last = groups.length > 0 ? await lastGuardedCall(doctor, session, groups, readers, log) : undefined;
    if (!last) continue;
    if (!wasMissed(doctor, last, log)) reachedKitIn.add(folder);
    else if (reachedKitIn.size === 0 || !settingsChanged(doctor, last))
      return inFile(session.path, [remarkOn(doctor, session, last)]);
  }
  return [];
}

async function lastGuardedCall(
  doctor: Doctor,
  { path, subagents }: SessionFiles,
  all: readonly Group[],
  readers: Readers,
  log: LoggedCalls,
): Promise<GuardedCall | undefined> {
  // A transcript that cannot be read says nothing either way.
  const read = (file: string) => readers.latestCalls(file).catch(() => undefined);
  const { began = "", entrypoint = "", calls = [] } = (await read(path)) ?? {};
  // A program that uses the Agent SDK chooses for itself whether hooks apply.
  if (entrypoint.startsWith("sdk-") && entrypoint !== "sdk-cli") return undefined;
  const lastOf = (some: readonly Call[]): GuardedCall | undefined => {
    for (const call of some.toReversed()) {
      // In a transcript, a call that a hook refused looks like one that fired no event. The log tells them apart.
      const fired = EVENTS.filter((one) => doctor.calls?.fires(one, call) || log.recordsOf(one, call.tool_use_id) > 0);
      for (const event of fired) {
        const groups = all.filter((group) => hasEntryFor(doctor, group, event, call));
        const installed = lastChange(groups.flatMap(({ configs }) => configs.map((config) => config.path)));
        const time = Date.parse(call.result?.timestamp ?? "");
        if (groups.length > 0 && Date.parse(began) > installed && time > 0) return { call, event, time, groups };
      }
    }
    return undefined;
  };
  // A session may have left all its work to subagents.
  let last = lastOf(calls);
  for (const subagent of subagents.slice(-SUBAGENTS_READ)) last ??= lastOf((await read(subagent.path))?.calls ?? []);
  return last;
}

function wasMissed(doctor: Doctor, { call, event, time, groups }: GuardedCall, log: LoggedCalls): boolean {
  // The user's hooks and a project's each have a process, and so a record, of their own.
  if (log.recordsOf(event, call.tool_use_id) >= new Set(groups.map(({ scope }) => scope)).size) return false;
  // Had any session in a fresh clone reached kit, the clone would be set up.
  const neverRan = groups.some(
    ({ scope, projectDir }) => scope === "project" && !wasSetUpHere(setupOf(scope, projectDir).dir),
  );
  return (time > log.since || neverRan) && time > lastChange(doctor.calls?.trustFiles?.() ?? []);
}

/** The latest sessions begun in the project's folder or below it, in any worktree. */
async function sessionsOf({ settings }: Doctor, projectDir: string, readers: Readers): Promise<SessionFiles[]> {
  const root = checkoutOf(projectDir).folders.at(-1) ?? projectDir;
  const worktrees = gitOutput(["worktree", "list", "--porcelain"], root)?.match(/(?<=^worktree ).+/gm) ?? [];
  const folders = [projectDir, ...worktrees.map((path) => path + projectDir.slice(root.length))];
  const project = folders.every((folder) => isWithin(folder, projectDir)) ? projectDir : undefined;
  const sessions = await readers.listSessions({ client: settings.client.name, project });
  return sessions
    .filter(({ cwd }) => cwd && folders.some((folder) => isWithin(cwd, folder)) && existsSync(cwd))
    .slice(0, SESSIONS_READ);
}

/** A worktree has its own config, or on another branch none. */
function groupsFor({ settings }: Doctor, folder: string): Group[] {
  return findInstalled("all", findProjectDir(folder)).filter(
    (group) =>
      group.installed.some(isEnabled) && clientsOf(group.configs).includes(settings.client.name) && isValid(group),
  );
}

/** A config that is not valid has a finding of its own. */
function isValid({ scope, projectDir }: Group): boolean {
  return attempt(() => readConfigs(setupOf(scope, projectDir)).length > 0) ?? false;
}

/** Whether the group has an entry that the client should have run for the call. */
function hasEntryFor({ settings, calls }: Doctor, group: Group, event: string, call: Call): boolean {
  const specs = group.installed.filter(isEnabled).flatMap(({ item }) => item.declares ?? []);
  const entry = entriesFor(settings, specs, group).get(event);
  return entry !== undefined && (calls?.accepts?.(entry.matcher, call.tool_name) ?? true);
}

function lastChange(files: readonly string[]): number {
  return Math.max(0, ...files.map((file) => statSync(file, { throwIfNoEntry: false })?.mtimeMs ?? 0));
}

function settingsChanged({ settings }: Doctor, { time, groups }: GuardedCall): boolean {
  // A worktree's sessions read the main checkout's settings too.
  const folders = groups.flatMap(({ projectDir }) => [projectDir, inMainCheckout(projectDir) ?? projectDir]);
  const scopes = ["user", "project", "local"] as const;
  return lastChange(folders.flatMap((folder) => scopes.map((scope) => settings.path(scope, folder)))) > time;
}

function remarkOn(doctor: Doctor, { sessionId, cwd }: SessionFiles, last: GuardedCall): Remark {
  const { label } = doctor.settings.client;
  const { tool_name: tool, result } = last.call;
  const problem = `The ${label} session ${sessionId}, started in ${cwd}, went past kit: its ${tool} call at ${result?.timestamp} should have reached kit's hooks, and the run log does not show that it did.`;
  const proof = "This clears once a session started there reaches kit with a call.";
  if (settingsChanged(doctor, last))
    return warning("unguarded-session", problem, `The settings have changed since, which may have cured it. ${proof}`);
  const cure = `Correct any other finding, and check how ${label} is started: ${doctor.calls?.waysToSkipHooks}. ${proof}`;
  return fault("unguarded-session", problem, cure);
}
