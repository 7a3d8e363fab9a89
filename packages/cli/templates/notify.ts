import { spawn } from "node:child_process";
import { createHash } from "node:crypto";
import { existsSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { clientsWith, defineApp, defineHook, findProgram, option, privateFolder, warnOnce } from "@kit/runtime";

const VARIABLE = "KIT_NOTIFY_WEBHOOK";
const NEEDS_PERSON = /^(permission_prompt|elicitation_(url_)?dialog|agent_needs_input)$/;

interface Notice {
  event: "finished" | "waiting";
  project: string;
  client: string;
  session: string;
  text: string;
}

/** A request's body in each format, with nothing in it that the service would take for a mention or a link. */
const FORMATS = {
  slack: ({ text }: Notice) => ({
    text: text.replaceAll("&", "&amp;").replaceAll("<", "&lt;").replaceAll(">", "&gt;"),
    mrkdwn: false,
  }),
  discord: ({ text }: Notice) => ({
    content: text.replaceAll(/[\\*_~`|[\]<>]/g, String.raw`\$&`),
    allowed_mentions: { parse: [] },
  }),
  ntfy: ({ text }: Notice) => text,
  json: (notice: Notice) => notice,
};
type Format = keyof typeof FORMATS;

/** Outlives the hook, so that nothing waits for it. It keeps only the code of an error, whose message may hold the URL. */
const SENDER = `
const { request, command, report } = JSON.parse(process.env.KIT_NOTIFY_JOB);
delete process.env.KIT_NOTIFY_JOB;
const post = ({ url, ...rest }) =>
  fetch(url, { ...rest, method: "POST", redirect: "manual", signal: AbortSignal.timeout(10000) }).then(
    ({ ok, status }) => !ok && "the webhook answered with status " + status,
    (error) => "the webhook could not be reached (" + (error.cause?.code ?? error.name) + ")");
const show = ([program, ...args]) => new Promise((resolve) =>
  require("node:child_process").execFile(program, args, { timeout: 10000, killSignal: "SIGKILL", windowsHide: true }, (error) =>
    resolve(error && program + " failed (" + (error.code ?? error.signal) + ")")));
Promise.all([request && post(request), command && show(command)]).then((results) => {
  const faults = results.filter(Boolean).join(", and ");
  if (faults) require("node:fs").writeFileSync(report, faults);
  else require("node:fs").rmSync(report, { force: true });
}).finally(() => process.exit());`;

const notify = defineHook({
  description: "Tell you when the agent needs you or has finished, on the desktop or by a webhook",
  on: ["PermissionRequest", "Notification", "Stop"],
  onFailure: "continue",
  timeout: 5,
  accepts: { webhook: option.secret(readUrl), format: readFormat, desktop: option.boolean() },
  run(event, context) {
    const { options, projectDir } = context;
    if (context.replay) return;
    const on = event.hook_event_name;
    if (on === "PermissionRequest" && !context.canAsk) return;
    if (on === "Stop" && event.background_tasks?.some(({ type }) => type === "subagent")) return;
    if (on === "Notification" && !NEEDS_PERSON.test(event.notification_type)) return;

    // Neither a command nor anything that the model wrote is sent, since either may hold a secret.
    const tool = on === "PermissionRequest" && /^[\w.-]{1,100}$/.test(event.tool_name) ? ` (${event.tool_name})` : "";
    const project = basename(projectDir).replaceAll(/[^ -~\u00A0-\uFFFF]/g, " ");
    const text = `The agent ${on === "Stop" ? "has finished" : `needs you${tool}`} in ${project}.`;
    const notice: Notice = {
      event: on === "Stop" ? "finished" : "waiting",
      project,
      client: context.client,
      session: event.session_id,
      text,
    };

    const faults: string[] = [];
    const report = join(privateFolder("state"), `notify-${createHash("sha256").update(projectDir).digest("hex")}`);
    if (existsSync(report)) faults.push(`last time, ${readFileSync(report, "utf8")}`);
    const given = options.webhook ?? (process.env[VARIABLE]?.trim() || undefined);
    const request = given && isUrl(given) ? requestFor(new URL(given), notice, options.format) : undefined;
    if (given && !request) faults.push(`${VARIABLE} is not an http or https URL`);
    const wantsDesktop = options.desktop ?? !request;
    const command = wantsDesktop ? desktopCommand(text) : undefined;
    const inTerminal = wantsDesktop && !command && context.takesTerminalSequence;
    if (wantsDesktop ? !command && !inTerminal : !request)
      faults.push(`it has no way to reach you. Set ${VARIABLE}${wantsDesktop ? ", or install notify-send" : ""}`);

    context.afterVerdict((outcome) => {
      // Another hook has answered the question, or has sent the agent back to work.
      if (["allow", "deny", "block"].includes(outcome) || (on === "Stop" && outcome === "context")) return;
      if (!request && !command) return;
      // Other users can read a process's arguments, but not its environment.
      const env = {
        NODE_USE_ENV_PROXY: "1",
        ...process.env,
        KIT_NOTIFY_JOB: JSON.stringify({ request, command, report }),
      };
      spawn(process.execPath, ["--eval", SENDER], { env, detached: true, stdio: "ignore", windowsHide: true }).unref();
    });
    return [
      inTerminal ? { terminalSequence: `\u001B]9;${text}\u0007` } : undefined,
      // The warning waits for Stop, where every client that shows warnings does.
      ...(on === "Stop" ? faults.map((fault) => warnOnce(context, `kit: notify is not working: ${fault}.`)) : []),
    ];
  },
});

// PermissionRequest stands in a call's way, and some clients send it for every call. So it is the last resort.
const onlyAsking = clientsWith("PermissionRequest", { without: "Notification" });

const hooks = [
  { ...notify, name: "finished", on: "Stop" },
  { ...notify, name: "waiting", on: "Notification", clients: clientsWith("Notification") },
  { ...notify, name: "asking", on: "PermissionRequest", clients: onlyAsking },
];

export default defineApp({ name: "notify", hooks });

function isUrl(text: string): boolean {
  return /^https?:\/\//i.test(text) && URL.canParse(text);
}

function readUrl(given: unknown): string | undefined {
  if (given === undefined || (typeof given === "string" && isUrl(given))) return given;
  throw new Error("it must be an http or https URL.");
}

function readFormat(given: unknown): Format | undefined {
  if (given === undefined || (typeof given === "string" && Object.hasOwn(FORMATS, given))) return given as Format;
  throw new Error(`it must be one of ${Object.keys(FORMATS).join(", ")}.`);
}

function requestFor(url: URL, notice: Notice, format?: Format) {
  const byHost = /(?:^|\.)(slack|discord|ntfy)(?:app)?\./.exec(url.hostname)?.[1] as Format | undefined;
  const body = FORMATS[format ?? byHost ?? "json"](notice);
  const isText = typeof body === "string";
  const headers: Record<string, string> = { "content-type": isText ? "text/plain; charset=utf-8" : "application/json" };
  // fetch refuses a URL with a password in it.
  if (url.username || url.password)
    headers.authorization = `Basic ${btoa(unescape(`${url.username}:${url.password}`))}`;
  return { url: url.origin + url.pathname + url.search, headers, body: isText ? body : JSON.stringify(body) };
}

function desktopCommand(text: string): string[] | undefined {
  // Over SSH, the desktop is not the one that the person sits at.
  if (process.env.SSH_CONNECTION) return undefined;
  if (process.platform === "win32") return toastCommand(text);
  const [osascript, notifySend] = [findProgram("osascript"), findProgram("notify-send")];
  const script = ["on run argv", 'display notification (item 1 of argv) with title "kit"', "end run"];
  if (osascript) return [osascript, ...script.flatMap((line) => ["-e", line]), text];
  // As the summary, since a body is read as markup.
  return notifySend ? [notifySend, "--app-name=kit", "--", text] : undefined;
}

/** Only Windows PowerShell reaches the toast API. It takes no arguments as text, so the text goes in as Base64. */
function toastCommand(text: string): string[] | undefined {
  const powershell = findProgram("powershell");
  const script = [
    "$ErrorActionPreference = 'Stop'",
    `$text = [Text.Encoding]::UTF8.GetString([Convert]::FromBase64String('${Buffer.from(text).toString("base64")}'))`,
    "$toasts = [Windows.UI.Notifications.ToastNotificationManager, Windows.UI.Notifications, ContentType = WindowsRuntime]",
    "$xml = $toasts::GetTemplateContent('ToastText01')",
    "$null = $xml.GetElementsByTagName('text').Item(0).AppendChild($xml.CreateTextNode($text))",
    // Windows shows a toast only for a registered program, so it goes under PowerShell's name.
    String.raw`$app = '{1AC14E77-02E7-4E5D-B744-2EB1AE5198B7}\WindowsPowerShell\v1.0\powershell.exe'`,
    "$toasts::CreateToastNotifier($app).Show([Windows.UI.Notifications.ToastNotification]::new($xml))",
  ];
  return powershell ? [powershell, "-NoProfile", "-NonInteractive", "-Command", script.join("; ")] : undefined;
}
