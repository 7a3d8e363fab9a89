import { once } from "node:events";
import { type IncomingMessage, request, type RequestOptions } from "node:http";
import { text } from "node:stream/consumers";
import { bashEvent } from "@kit/testing";
import { expect, test } from "vitest";
import { startUi } from "../../../../test-support/browser.ts";
import { bashGuard, Project } from "../../../../test-support/project.ts";

/** Unlike fetch, this sends the path and the Host header as they are given. */
async function send(port: number, options: RequestOptions) {
  const [response] = (await once(request({ host: "127.0.0.1", port, ...options }).end(), "response")) as [
    IncomingMessage,
  ];
  return { status: response.statusCode, headers: response.headers, body: await text(response) };
}

test("the server answers only local reads that carry this launch's token", async () => {
  const project = new Project();
  const [ui, other] = await Promise.all([startUi(project), startUi(project)]);
  const headers = { authorization: `Bearer ${ui.token}` };
  const status = async (options: RequestOptions) => (await send(ui.port, options)).status;
  expect(ui.url).toBe(`http://127.0.0.1:${ui.port}/?token=${ui.token}`);
  expect(await status({ path: "/api/activity", headers })).toBe(200);
  expect(await status({ path: "/api/activity", headers: { ...headers, host: `localhost:${ui.port}` } })).toBe(200);

  for (const route of ["hooks/list", "hooks/doctor", "activity", "activity/stats", "sessions", "usage"]) {
    expect(await status({ path: `/api/${route}` })).toBe(401);
    expect(await status({ path: `/api/${route}`, headers: { authorization: `Bearer ${other.token}` } })).toBe(401);
  }
  expect(await status({ path: "/%61pi/activity" })).toBe(401);
  for (const host of ["kit.example", `localhost.kit.example:${ui.port}`])
    for (const path of ["/", "/api/activity"]) expect(await status({ path, headers: { ...headers, host } })).toBe(403);
  for (const method of ["POST", "PUT", "DELETE", "OPTIONS"])
    expect(await status({ path: "/api/activity", method, headers })).toBe(405);
  for (const path of ["/../bin.js", "/assets/..%2f..%2fbin.js", "/api/activity/runs/..%2f..%2fkit.json"])
    expect(await status({ path, headers })).toBe(404);
  expect(await status({ path: "/api/activity?limit=many", headers })).toBe(400);

  const page = await send(ui.port, { path: "/" });
  expect(page.body).not.toContain(ui.token);
  expect(page.headers).toMatchObject({
    "content-security-policy": expect.stringMatching(/^default-src 'none'; script-src 'self'; style-src 'self';/),
    "referrer-policy": "no-referrer",
    "cache-control": "no-store",
  });

  expect((await project.kit(["ui", "--port", String(ui.port)])).stderr).toContain(`Port ${ui.port} is in use`);
  expect((await project.kit(["ui", "--port", "70000"])).stderr).toContain("--port takes a number");
});

test("an edit shows without a restart, a hook that exits costs only the answer, and payloads are not served", async () => {
  const project = await Project.withHooks({ guard: bashGuard("", "priority: 1") });
  await project.fire(bashEvent("echo one\necho unredacted"), { env: { KIT_LOG_PAYLOADS: "1" } });
  const ui = await startUi(project);
  const get = async (path: string) => JSON.parse(await (await ui.api(path)).text());
  expect((await get("hooks/list")).hooks).toMatchObject([{ name: "guard", priority: 1, runsOn: ["claude-code"] }]);

  project.write({ ".claude/hooks/guard.ts": `console.log("noise");\n${bashGuard("", "priority: 2")}` });
  expect((await get("hooks/list")).hooks).toMatchObject([{ priority: 2 }]);
  project.write({ ".claude/hooks/guard.ts": "process.exit(3);" });
  expect(JSON.stringify(await get("hooks/list"))).toMatch(/"error":".*(exit|ended the process)/);

  const run = await get(`activity/runs/${(await get("activity")).calls[0].id}`);
  expect(run.summary).toBe("echo …; echo …");
  expect(JSON.stringify(run)).not.toContain("unredacted");
});

test("a hook's figures count failures apart, and leave out other projects", async () => {
  const project = new Project();
  const lines = Array.from({ length: 21 }, (_, ms) => ({
    version: 1,
    time: new Date(ms * 1000).toISOString(),
    project: ms === 0 ? project.home : project.dir,
    event: "PreToolUse",
    ms,
    verdict: "ask",
    hooks: [{ name: "guard", ms, verdict: "ask", error: ms > 18 ? "Broke" : undefined }],
  }));
  project.write({ "../home/.claude/kit/logs/a.jsonl": lines.map((line) => `${JSON.stringify(line)}\n`).join("") });
  const ui = await startUi(project);
  expect(await (await ui.api("activity/stats")).json()).toMatchObject([
    {
      calls: 20,
      medianMs: 10,
      p95Ms: 19,
      verdicts: [
        ["ask", 18],
        ["failed", 2],
      ],
    },
  ]);
  expect(await (await ui.api("activity?verdict=failed&limit=1")).json()).toMatchObject({
    matching: 2,
    total: 20,
    calls: [{ ms: 20 }],
  });
});

test("each count opens as many calls, on the page and in kit logs, whatever else has the hook's name", async () => {
  const project = new Project({ "nested/file": "" });
  let second = 0;
  const line = (toolUseId: string, scope: string, hook = {}, folder = project.dir) => {
    const run = { version: 1, time: new Date(second++ * 1000).toISOString(), project: folder, ms: 1, verdict: "deny" };
    const hooks = [{ name: "guard", scope, ms: 1, verdict: "deny", ...hook }];
    return `${JSON.stringify({ ...run, event: "PreToolUse", tool: "Bash", toolUseId, hooks })}\n`;
  };
  const lines = [
    line("both", "user", { verdict: "none" }),
    line("both", "project"),
    line("broken", "project", { error: "Broke" }),
    line("user's", "user"),
    line("nested", "project", {}, project.path("nested")),
    line("ours, from inside", "project", { project: project.dir }, project.path("nested")),
  ];
  project.write({ "../home/.claude/kit/logs/a.jsonl": lines.join("") });
  const ui = await startUi(project);
  const get = async (path: string) => JSON.parse(await (await ui.api(path)).text());
  const counts: string[] = [];
  for (const { scope, verdicts } of await get("activity/stats")) {
    for (const [verdict, count] of verdicts) {
      counts.push(`${scope} ${verdict} ${count}`);
      expect((await get(`activity?hook=guard&scope=${scope}&verdict=${verdict}`)).matching).toBe(count);
      const printed = await project.kitOk("logs", "--hook", "guard", "--scope", scope, "--verdict", verdict);
      expect(printed.match(/PreToolUse Bash/g)).toHaveLength(count);
    }
  }
  expect(counts).toEqual(["user none 1", "user deny 1", "project deny 2", "project failed 1"]);
  expect(await get("activity?verdict=none")).toMatchObject({ matching: 0, total: 5 });
});
