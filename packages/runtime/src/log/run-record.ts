import {
  type CallOutcome,
  type Client,
  eventSpec,
  type Outcome,
  outcomeOf,
  type Payload,
  type Verdict,
} from "@kit/clients";
import { optionalEnv, textOf } from "@kit/shared";
import type { ClientName, Scope } from "@kit/types/config";
import type { Dispatch } from "../engine/dispatch.ts";
import { isoTime } from "./iso-time.ts";
import { harmlessView } from "./summary/harmless-view.ts";

/** One hook's part in a {@link RunRecord}. */
export interface HookRecord {
  name: string;
  scope?: Scope;
  /** The project that installs it, if that is not the run's. */
  project?: string;
  /** With its loading. */
  ms: number;
  verdict: Outcome;
  reason?: string;
  /** It changed the tool's input. `verdict` shows that only if it decided nothing. */
  rewrote?: true;
  /** Of a command hook's program. */
  exitCode?: number;
  /** Set if the hook failed. */
  error?: string;
  timedOut?: true;
  log?: string;
}

/** One line of the run log: one event, and what each hook said. */
export interface RunRecord {
  version: 1;
  time: string;
  session?: string;
  client: ClientName;
  project: string;
  event: string;
  tool?: string;
  toolUseId?: string;
  /** The call that this one is a part of, such as the shell line around a patch. */
  parentToolUseId?: string;
  agentId?: string;
  /** The call's harmless words, with `…` for the rest. */
  summary?: string;
  ms: number;
  verdict: Outcome;
  reason?: string;
  hooks: HookRecord[];
  /** What became of an asked call, once the client has written that down. The log keeps it on a later line. */
  outcome?: CallOutcome;
  /** A hash of a call that hooks refused, by which `kit allow-once` knows its retry. */
  call?: string;
  /** The client can ask at this event but had no screen, so the hooks' questions refused that call too. */
  unattended?: true;
  /** The hooks' refusal was lifted: when the user allowed that, in milliseconds since 1970. */
  allowedOnce?: number;
  /** A resident server or a shim's process answered, and `ms` is its share of the time. */
  resident?: true;
  /** The plugin that answered. Its hooks are named `<plugin>:<hook>`. */
  plugin?: string;
  /** The folder of that plugin's engine and config. */
  pluginDir?: string;
  /** What hooks and their children printed. */
  output?: string;
  /** Only with `KIT_LOG_PAYLOADS=1`, and not redacted. */
  payload?: Payload;
}

const MAX_REASON = 1000;
const MAX_OUTPUT = 4000;

export function recordOf(
  event: Payload,
  { runs, verdict }: Dispatch,
  { client, projectDir, ms, output }: { client: Client; projectDir: string; ms: number; output?: string },
): RunRecord {
  const spec = eventSpec(client, event.hook_event_name);
  const { summary, redacted } = harmlessView(event, { runs, verdict }, spec.match, projectDir);
  const said = (one: Verdict): { verdict: Outcome; reason?: string } => ({
    verdict: outcomeOf(one, spec),
    reason: redacted([...new Set([...one.halts, ...one.reasons, ...one.warnings])].join("\n"), MAX_REASON),
  });
  return {
    version: 1,
    time: isoTime(Date.now()),
    session: textOf(event.session_id),
    client: client.name,
    project: projectDir,
    event: event.hook_event_name,
    tool: textOf(event.tool_name),
    toolUseId: textOf(event.tool_use_id),
    parentToolUseId: textOf(event.parent_tool_use_id),
    agentId: textOf(event.agent_id),
    summary,
    ms: rounded(ms),
    ...said(verdict),
    hooks: runs.map((run) => ({
      name: run.hook.name,
      scope: run.hook.scope,
      project: run.hook.projectDir === projectDir ? undefined : run.hook.projectDir,
      ms: rounded(run.ms + (run.loadMs ?? 0)),
      ...said(run.verdict),
      rewrote: run.verdict.input && true,
      exitCode: run.exitCode,
      error: redacted(run.error, MAX_REASON),
      timedOut: run.timedOut,
      log: redacted(run.log.join("\n"), MAX_OUTPUT),
    })),
    output: redacted(output, MAX_OUTPUT),
    payload: optionalEnv("KIT_LOG_PAYLOADS") === "1" ? event : undefined,
  };
}

function rounded(ms: number): number {
  return Math.round(ms * 10) / 10;
}
