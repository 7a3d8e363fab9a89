import { once } from "node:events";
import { chmodSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { text } from "node:stream/consumers";
import { expect, onTestFinished, test } from "vitest";
import { bashGuard, hook } from "../../../../test-support/project.ts";
import { TemplateProject } from "../../../../test-support/templates.ts";

const SOON = { timeout: 20_000 };
const FINISHED = "The agent has finished in My Project.";
const WAITING = "The agent needs you in My Project.";
const REQUEST = { tool_name: "Bash", tool_input: { command: "login hunter2" } };

/** With no status it never answers. */
async function webhook(status?: number) {
  const bodies: string[] = [];
  const logins: unknown[] = [];
  const server = createServer((request, response) => {
    logins.push(request.headers.authorization);
    void text(request).then((body) => {
      bodies.push(body);
      if (status) response.writeHead(status).end();
    });
  }).listen(0, "127.0.0.1");
  await once(server, "listening");
  onTestFinished(() => server.close().closeAllConnections());
  return { bodies, logins, url: `http://127.0.0.1:${(server.address() as AddressInfo).port}/t0ps3cret` };
}

async function notifying(url: string, options: object = { format: "ntfy" }, files: Record<string, string> = {}) {
  const project = new TemplateProject(files);
  await project.kitOk("init", "--client", "all");
  if (Object.keys(files).length > 0) await project.kitOk("install", ...Object.keys(files));
  await project.kitOk(
    "install",
    "notify",
    "--scope",
    "local",
    "--options",
    JSON.stringify({ webhook: url, ...options }),
  );
  return project;
}

test("on Claude Code, a hook's question and the real end are each told once", async () => {
  const { url, bodies } = await webhook(200);
  const project = await notifying(url, undefined, {
    "wary.ts": bashGuard('return ask("Sure?");'),
    "again.ts": hook('on: "Stop", run: (event) => (event.stop_hook_active ? undefined : block("Again."))'),
  });
  await project.claudeInteractive(
    { script: [{ tool: "Bash", input: { command: "touch made" } }] },
    async (terminal) => {
      await terminal.waitForPermission();
      await expect.poll(() => bodies, SOON).toEqual([WAITING]);
      await terminal.answer("yes");
      await expect.poll(() => project.runs().filter(({ event }) => event === "Stop").length, SOON).toBe(2);
      await expect.poll(() => bodies, SOON).toEqual([WAITING, FINISHED]);
    },
  );
});

test("on Codex, a request for approval and the end are told", async () => {
  const { url, bodies } = await webhook(200);
  const project = await notifying(url);
  project.write({ "../home/.codex/rules/ask.rules": 'prefix_rule(pattern = ["touch"], decision = "prompt")' });
  const script = [{ tool: "Bash", input: { command: "touch made" } }];
  await project.codex({ script, args: ["-c", 'approval_policy="on-request"'] });
  await expect.poll(() => bodies.toSorted(), SOON).toEqual([FINISHED, "The agent needs you (Bash) in My Project."]);
});

test("only a client with no notifications gets an entry that stands in a call's way", async () => {
  const project = new TemplateProject();
  await project.kitOk("init", "--client", "claude-code,codex,copilot");
  await project.kitOk("install", "notify");
  const eventsIn = (file: string) => Object.keys(project.json(file).hooks);
  for (const file of [".claude/settings.json", ".github/hooks/kit.json"]) {
    expect(eventsIn(file)).toContain("Notification");
    expect(eventsIn(file)).not.toContain("PermissionRequest");
  }
  expect(eventsIn(".codex/hooks.json")).toContain("PermissionRequest");
});

test.for([[], ["--copy"]])("installing it sets up no further client: %j", async (flags) => {
  const project = new TemplateProject();
  expect(await project.kitOk("install", "notify", ...flags)).not.toContain("does not run on");
  expect([project.has(".codex"), project.has(".github")]).toEqual([false, false]);
});

test("a question is told once, without its command, and nothing waits for an answer", async () => {
  const { url, bodies, logins } = await webhook();
  const project = await notifying(url.replace("//", "//me:p%40ss@"), {});
  expect(await project.send("PermissionRequest", REQUEST)).toEqual({});
  for (const notification_type of ["permission_prompt", "idle_prompt", "elicitation_dialog"])
    expect(await project.send("Notification", { notification_type, message: "hunter2" })).toEqual({});
  await expect.poll(() => bodies.length, SOON).toBe(2);
  const notice = { event: "waiting", project: "My Project", client: "claude-code", session: "one" };
  expect(bodies.map((body) => JSON.parse(body))).toEqual([WAITING, WAITING].map((text) => ({ ...notice, text })));
  expect(logins[0]).toBe(`Basic ${btoa("me:p@ss")}`);
});

test.for([
  ["slack", { text: FINISHED, mrkdwn: false }],
  ["discord", { content: FINISHED, allowed_mentions: { parse: [] } }],
] as const)("%s gets its own form, from the variable", async ([format, body]) => {
  const { url, bodies } = await webhook(200);
  const project = new TemplateProject();
  project.env.KIT_NOTIFY_WEBHOOK = url;
  await project.configure("notify", { format });
  expect(await project.send("Stop")).toEqual({});
  await expect.poll(() => bodies, SOON).toEqual([JSON.stringify(body)]);
});

test("a failure is told at the next Stop, and the URL is shown nowhere", async () => {
  const project = await notifying((await webhook(404)).url);
  await expect
    .poll(async () => (await project.send("Stop")).warning, { ...SOON, interval: 500 })
    .toContain("status 404");
  expect(JSON.stringify(project.runs()) + (await project.kitOk("show", "--json"))).not.toContain("t0ps3cret");
});

test("the URL is refused in the project's scope and in a plugin, and a broken notify decides nothing", async () => {
  const { url, bodies } = await webhook(200);
  const project = new TemplateProject();
  await expect(project.configure("notify", { webhook: url })).rejects.toThrow("--scope local");
  await project.kitOk("install", "notify");
  const override = { version: 1, hooks: [{ name: "notify", options: { webhook: url } }] };
  project.write({ ".claude/kit.local.json": override });
  await project.send("Stop");
  await expect.poll(() => bodies.length, SOON).toBe(1);

  const config = project.json(".claude/kit.json");
  config.hooks.at(-1).options = { webhook: url };
  project.write({ ".claude/kit.json": config });
  await expect(project.kitOk("build", "--plugin", "out", "--name", "team")).rejects.toThrow("is a secret");
  const { reply, code } = await project.fire({ hook_event_name: "Stop", session_id: "one", cwd: project.dir });
  expect([code, reply.decision, reply.systemMessage]).toEqual([0, undefined, expect.stringContaining("is a secret")]);
});

test("the desktop gets the text as one argument, and over SSH the terminal does", async () => {
  const project = new TemplateProject({
    "bin/osascript": '#!/bin/sh\nfor last; do :; done; printf %s "$last" > "$HOME/shown"',
  });
  chmodSync(project.path("bin/osascript"), 0o755);
  project.env.PATH = `${project.path("bin")}:${project.env.PATH}`;
  await project.kitOk("install", "notify");
  expect(await project.send("Stop")).toEqual({});
  await expect.poll(() => project.read("../home/shown"), SOON).toBe(FINISHED);

  const stop = { hook_event_name: "Stop", session_id: "one", cwd: project.dir };
  const { reply } = await project.fire(stop, { env: { SSH_CONNECTION: "1", KIT_NOTIFY_WEBHOOK: "t0ps3cret" } });
  expect(reply).toEqual({
    terminalSequence: `\u001B]9;${FINISHED}\u0007`,
    systemMessage: "kit: notify is not working: KIT_NOTIFY_WEBHOOK is not an http or https URL.",
  });
});
