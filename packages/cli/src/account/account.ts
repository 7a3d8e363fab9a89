import { formatCost } from "@kit/shared/cost";
import {
  type AgentOutline,
  callSubject,
  type NetChanges,
  type SessionOutline,
  type SubagentOutline,
  type ToolEvent,
} from "@kit/transcripts";
import type { TranscriptUsage, Usage } from "@kit/transcripts/usage";

/** One item that `kit transcript` prints. `text` comes from the transcript, so it must never be shown as markup. */
export interface Item {
  label: string;
  text: string;
  /** Prose keeps its lines. Anything else is shown on one. */
  prose?: boolean;
  warning?: string | undefined;
  children?: Item[];
}

export interface Section {
  title: string;
  items: Item[];
}

const SPEAKERS = { prompt: "Prompt", message: "Reply", notice: "Notice" };

export function accountOf(outline: SessionOutline, usage: TranscriptUsage): Section[] {
  const { sessionId, client, cwd = "", main, subagents } = outline;
  const short = (text: string): string => (cwd ? text.replaceAll(`${cwd}/`, "") : text);
  // Each is shown once, even if a damaged transcript makes it its own ancestor.
  const unshown = new Set(subagents);
  const byCall = new Map(subagents.toReversed().map((agent) => [agent.toolUseId, agent]));

  const subagentItem = (agent: SubagentOutline): Item => {
    unshown.delete(agent);
    const spent = usage.subagents[agent.agentId];
    // Some clients record a subagent's prompt only in the call that started it.
    const told =
      agent.prompt && !agent.events.some(({ kind }) => kind === "prompt")
        ? [{ label: "Prompt", text: agent.prompt, prose: true }]
        : [];
    return {
      label: "Subagent",
      text: `${agent.subagentType} ${agent.agentId}${agent.description && `: ${agent.description}`}`,
      warning: agent.status === "completed" ? undefined : agent.status,
      children: [
        ...told,
        ...stepsOf(agent),
        ...fileItems(agent.files, short),
        ...(spent ? [{ label: "Tokens", text: tokens(spent) }] : []),
      ],
    };
  };
  const stepsOf = ({ events }: AgentOutline): Item[] =>
    events.flatMap((event): Item[] => {
      if (event.kind === "agent-end") return [];
      if (event.kind !== "tool")
        return [{ label: SPEAKERS[event.kind], text: event.text, prose: event.kind !== "notice" }];
      const agent = byCall.get(event.tool_use_id);
      if (agent && unshown.has(agent)) return [subagentItem(agent)];
      return [{ label: "Call", text: short(`${event.tool_name} ${callSubject(event)}`), warning: warningOf(event) }];
    });

  const facts = { Id: sessionId, Client: client, Folder: cwd, Began: main.events[0]?.timestamp };
  const steps = stepsOf(main);
  for (const agent of unshown) steps.push(subagentItem(agent));
  const models = Object.entries(usage.models).map(([model, spent]) => ({
    label: "Model",
    text: `${model}: ${tokens(spent)}`,
  }));
  return [
    { title: "Session", items: Object.entries(facts).flatMap(([label, text]) => (text ? [{ label, text }] : [])) },
    { title: "Conversation", items: steps },
    { title: "Files changed", items: fileItems(outline.files, short) },
    { title: "Tokens", items: [{ label: "Total", text: tokens(usage.totals) }, ...models] },
  ];
}

function warningOf({ result }: ToolEvent): string | undefined {
  if (!result) return "no result";
  if (result.status === "ok") return undefined;
  return result.exitCode ? `exit ${result.exitCode}` : result.status;
}

function fileItems(files: NetChanges, short: (path: string) => string): Item[] {
  const lists = { New: files.newFiles, Edited: files.editedFiles, Deleted: files.deletedFiles };
  return [
    ...Object.entries(lists).flatMap(([label, paths]) => paths.map((path) => ({ label, text: short(path) }))),
    ...(files.uncertainFiles ?? []).map((path) => ({
      label: "Uncertain",
      text: short(path),
      warning: "a parallel call or the user may have changed it",
    })),
    ...files.unresolved.map(({ kind, path, from, reason }) => ({
      label: "Unresolved",
      text: short(`${kind} ${from ? `${from} to ` : ""}${path}`),
      warning: reason,
    })),
  ];
}

function tokens(usage: Usage): string {
  const counts = {
    in: usage.inputTokens,
    out: usage.outputTokens,
    "cache write": usage.cacheCreationTokens,
    "cache read": usage.cacheReadTokens,
  };
  const cost = formatCost(usage, usage.knownCostUSD < 1 ? 4 : 2).replace(/^unknown$/, "cost unknown");
  return [...Object.entries(counts).map(([name, count]) => `${count.toLocaleString("en-US")} ${name}`), cost].join(
    ", ",
  );
}
