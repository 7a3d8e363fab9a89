import type { SessionsAnswer } from "@kit/inspector";
import { type LoggedCall, verdictsIn } from "@kit/runtime/host";
import { callDiffs, listSessions, readStep } from "@kit/transcripts";
import { Hono } from "hono";
import { HTTPException } from "hono/http-exception";
import { pageOf, summariesOf } from "../checkpoints.ts";
import type { UiContext } from "../context.ts";
import { filesOf, OpenSession } from "../open-session.ts";
import { SessionList } from "../session-list.ts";
import { inputOf, isSecret } from "../session-text.ts";

/** More than this in one block of text would stall the page's layout. */
const MAX_TEXT = 50_000;
const NOT_SHOWN = "Not shown, since it may repeat a secret.";
/** How many sessions are kept in memory, for tabs side by side. */
const MAX_OPEN = 4;

/** The routes under `/api/sessions`. A request names a session by its id, which is never used as a path. */
export function sessionsRoutes({ projectDir }: UiContext): Hono {
  const list = new SessionList();
  const opened = new Map<string, OpenSession>();

  async function open(id: string): Promise<OpenSession> {
    const files = opened.get(id)?.files ?? (await filesOf(id));
    const session = opened.get(id) ?? new OpenSession(files);
    opened.delete(id);
    opened.set(id, session);
    for (const oldest of [...opened.keys()].slice(0, -MAX_OPEN)) opened.delete(oldest);
    return session;
  }

  return new Hono()
    .get("/", async (c) => {
      const { all, client, q = "" } = c.req.query();
      const problems: string[] = [];
      const project = all ? undefined : projectDir;
      const found = await listSessions({ project, onProblem: ({ message }) => problems.push(message) });
      const chosen = found.filter((one) => !client || one.client === client);
      return c.json({ sessions: await list.search(chosen, q), problems } satisfies SessionsAnswer);
    })
    .get("/:id", async (c) => {
      const session = await open(c.req.param("id"));
      await session.refresh();
      const timeline = await session.timeline();
      return c.json({
        ...timeline,
        steps: timeline.steps.map(({ logged, ...step }) => ({ ...step, ...(logged && briefOf(logged)) })),
        checkpoints: summariesOf(timeline.checkpoints ?? [], projectDir),
        summary: await list.summaryOf(session.files),
      });
    })
    .get("/:id/context", async (c) => c.json(await (await open(c.req.param("id"))).context()))
    .get("/:id/search", async (c) => c.json(await (await open(c.req.param("id"))).search(c.req.query("q") ?? "")))
    .get("/:id/checkpoints/:checkpoint", async (c) => {
      const session = await open(c.req.param("id"));
      const { checkpoints = [], steps } = await session.timeline();
      const { root, toolUseId, from } = c.req.query();
      const found = checkpoints.find((one) => one.id === c.req.param("checkpoint") && one.root === root);
      if (!found) throw new HTTPException(404, { message: "The session has no such checkpoint. Reload the page." });
      const call = toolUseId ? steps.find((step) => step.toolUseId === toolUseId) : undefined;
      const own = new Set([call?.files ?? [], call?.uncertainFiles ?? []].flat());
      const files = session.diff(found).filter(({ path }) => !call || own.has(path));
      return c.json(pageOf(files, Math.max(Number(from) || 0, 0)));
    })
    .get("/:id/step", async (c) => {
      const session = await open(c.req.param("id"));
      const { agentId, line, toolUseId, logId } = c.req.query();
      const { steps } = await session.timeline();
      const logged = steps.find((step) => step.logged && logIdOf(step.logged) === logId)?.logged;
      // A payload is not redacted, so it never goes to the page.
      const call = logged && { ...logged, runs: logged.runs.map((run) => ({ ...run, payload: undefined })) };
      if (call && line === "0") return c.json({ input: [], diffs: [], call });
      const event = await readStep(session.files, { agentId, line: Number(line), toolUseId });
      if (!event) throw new HTTPException(404, { message: "The transcript has no such step. Reload the page." });
      if (event.kind !== "tool") return c.json({ text: clipped(event.text), input: [], diffs: [] });
      const diffs = callDiffs(event);
      const secret = diffs.filter(isSecret);
      // The input and the result repeat what the diff would show.
      const hidden = secret.length > 0;
      return c.json({
        text: event.result && (hidden ? NOT_SHOWN : clipped(event.result.text)),
        input: hidden ? [] : inputOf(event).map(([name, value]) => [name, clipped(value)]),
        diffs: diffs.map((diff) => (secret.includes(diff) ? { ...diff, hunks: [], hidden: "secret" } : diff)),
        call,
      });
    });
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
