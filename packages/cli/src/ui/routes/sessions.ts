import { diffCheckpoint, type FileDiff } from "@kit/checkpoints";
import { isSecretFile } from "@kit/effects";
import { type LoggedCall, readCalls, verdictsIn } from "@kit/runtime/host";
import {
  callDiffs,
  contextSizes,
  countSubagents,
  listSessions,
  type LoggedTimeline,
  readStep,
  type SessionFiles,
  sessionTimeline,
  sessionTitle,
  TranscriptError,
  withLog,
} from "@kit/transcripts";
import { Hono } from "hono";
import { HTTPException } from "hono/http-exception";
import { pageOf, summariesOf } from "../checkpoints.ts";
import type { UiContext } from "../context.ts";

/** More than this in one block of text would stall the page's layout. */
const MAX_TEXT = 50_000;
const NOT_SHOWN = "Not shown, since it may repeat a secret.";

interface Opened {
  session: SessionFiles;
  timeline?: LoggedTimeline<LoggedCall>;
  /** The diff that was last asked for, since a long one is read in pages. */
  diff?: { id: string; root: string; files: FileDiff[] };
}

/** The routes under `/api/sessions`. A request names a session by its id, which is never used as a path. */
export function sessionsRoutes({ projectDir }: UiContext): Hono {
  const titles = new Map<string, string | undefined>();
  const counts = new Map<string, { modified: number; count: number }>();
  /** Kept for the details of its steps, since finding either means reading many files. */
  let opened: Opened | undefined;

  async function summaryOf(session: SessionFiles) {
    const { client, sessionId, cwd, modified, path } = session;
    const title = titles.get(path) ?? (await sessionTitle(session).catch(skipUnreadable));
    titles.set(path, title);
    if (counts.get(path)?.modified !== modified.getTime())
      counts.set(path, {
        modified: modified.getTime(),
        count: (await countSubagents(session).catch(skipUnreadable)) ?? 0,
      });
    return {
      client,
      sessionId,
      cwd,
      modified,
      subagents: Math.max(counts.get(path)?.count ?? 0, session.subagents.length),
      title,
    };
  }

  async function open(id: string): Promise<Opened> {
    const session = (await listSessions({ id })).find(({ sessionId }) => sessionId === id);
    if (session) return (opened = { session });
    throw new HTTPException(404, { message: `There is no session "${id}". Its client may have removed it.` });
  }

  const reopen = async (id: string) => (opened?.session.sessionId === id ? opened : open(id));

  return new Hono()
    .get("/", async (c) => {
      const summaries = [];
      for (const session of await listSessions(c.req.query("all") ? {} : { project: projectDir })) {
        summaries.push(await summaryOf(session));
      }
      return c.json(summaries);
    })
    .get("/:id", async (c) => {
      const current = await open(c.req.param("id"));
      const { session } = current;
      const timeline = (current.timeline = await timelineOf(session));
      const checkpoints = summariesOf(timeline.checkpoints ?? [], projectDir);
      const steps = timeline.steps.map(({ logged, ...step }) => ({ ...step, ...(logged && briefOf(logged)) }));
      return c.json({
        ...timeline,
        steps,
        checkpoints,
        summary: await summaryOf(session),
        context: await contextSizes(session),
      });
    })
    .get("/:id/checkpoints/:checkpoint", async (c) => {
      const current = await reopen(c.req.param("id"));
      const { checkpoints = [], steps } = (current.timeline ??= await timelineOf(current.session));
      const { root, toolUseId, from } = c.req.query();
      const found = checkpoints.find((one) => one.id === c.req.param("checkpoint") && one.root === root);
      if (!found) throw new HTTPException(404, { message: "The session has no such checkpoint. Reload the page." });
      if (current.diff?.id !== found.id || current.diff.root !== found.root)
        current.diff = { ...found, files: diffCheckpoint(found.root, found.id) };
      const call = toolUseId ? steps.find((step) => step.toolUseId === toolUseId) : undefined;
      const own = new Set([call?.files ?? [], call?.uncertainFiles ?? []].flat());
      const files = current.diff.files.filter(({ path }) => !call || own.has(path));
      return c.json(pageOf(files, Math.max(Number(from) || 0, 0)));
    })
    .get("/:id/step", async (c) => {
      const current = await reopen(c.req.param("id"));
      const { session } = current;
      const { agentId, line, toolUseId, logId } = c.req.query();
      const { steps } = (current.timeline ??= await timelineOf(session));
      const logged = steps.find((step) => step.logged && logIdOf(step.logged) === logId)?.logged;
      // A payload is not redacted, so it never goes to the page.
      const call = logged && { ...logged, runs: logged.runs.map((run) => ({ ...run, payload: undefined })) };
      if (call && line === "0") return c.json({ input: [], diffs: [], call });
      const event = await readStep(session, { agentId, line: Number(line), toolUseId });
      if (!event) throw new HTTPException(404, { message: "The transcript has no such step. Reload the page." });
      if (event.kind !== "tool") return c.json({ text: clipped(event.text), input: [], diffs: [] });
      const diffs = callDiffs(event);
      const secret = diffs.filter(({ path, movedTo = path }) => isSecretFile(path) || isSecretFile(movedTo));
      // The input and the result repeat what the diff would show.
      const hidden = secret.length > 0;
      return c.json({
        text: event.result && (hidden ? NOT_SHOWN : clipped(event.result.text)),
        input: Object.entries(hidden ? {} : event.tool_input).map(([name, value]) => [
          name,
          clipped(typeof value === "string" ? value : JSON.stringify(value, null, 2)),
        ]),
        diffs: diffs.map((diff) => (secret.includes(diff) ? { ...diff, hunks: [], hidden: "secret" } : diff)),
        call,
      });
    });
}

async function timelineOf(session: SessionFiles): Promise<LoggedTimeline<LoggedCall>> {
  return withLog(await sessionTimeline(session), session.sessionId, readCalls);
}

/** What a step's row has of its call in the log: a name to ask for it by, and what is worth a badge. */
function briefOf(call: LoggedCall): { logId: string; verdicts?: string[] } {
  const verdicts = [call.verdict, ...verdictsIn(call.runs).filter((one) => one === "failed")].filter(
    (one) => one !== "none",
  );
  return { logId: logIdOf(call), verdicts: verdicts.length > 0 ? verdicts : undefined };
}

function logIdOf({ time, runs }: LoggedCall): string {
  return `${Date.parse(time)}-${runs[0]?.ms}`;
}

function clipped(text: string): string {
  const left = text.length - MAX_TEXT;
  return left > 0 ? `${text.slice(0, MAX_TEXT)}\n… and ${left.toLocaleString("en-US")} more characters` : text;
}

/** One file that cannot be read should not hide the rest. Opening its session tells why. */
function skipUnreadable(error: unknown): undefined {
  if (error instanceof TranscriptError) return undefined;
  throw error;
}
