import { detectClient, getClient, settleClientFolders } from "@kit/clients";
import { type Trial, type TriedHook, tryHooks } from "@kit/install";
import { findJudgingProjectDir } from "@kit/shared";
import { client, json } from "../command-line/args.ts";
import { type Command, command } from "../command-line/command.ts";
import { kitDir, loader } from "../installation.ts";
import { coloredVerdict, columns, indented, oneLine, runCells } from "../terminal/layout.ts";
import { sampleEvent, savedEvent } from "../command-line/sample-event.ts";
import { color, print, printJson } from "../terminal/print.ts";

export const tryCommand: Command = command({
  name: "try",
  description: "Fire a sample event at the hooks and see what each says; no tool runs",
  args: {
    hooks: { type: "positional", required: false, description: "Only these hooks, bundles, templates or hook files" },
    bash: { type: "string", valueHint: "command", description: "A shell command" },
    write: { type: "string", valueHint: "path", description: "A write to this file" },
    content: { type: "string", valueHint: "text", description: "What --write writes (default: what the file holds)" },
    prompt: { type: "string", valueHint: "text", description: "A prompt from the user" },
    tool: { type: "string", valueHint: "name", description: "A call to any tool" },
    input: { type: "string", valueHint: "json", description: "The tool's input, or the fields of another event" },
    event: { type: "string", valueHint: "name", description: "Default: PreToolUse, or UserPromptSubmit for --prompt" },
    payload: { type: "string", valueHint: "file", description: "A whole event, saved as JSON" },
    client: client("The client to answer. Default: told from --payload, or else Claude Code"),
    json,
  },
  loadsHooks: true,
  phrases: ["bash", "prompt", "content"],
  async run(args) {
    const saved = args.payload === undefined ? undefined : savedEvent(args.payload, args);
    const sender = args.client ? getClient(args.client) : detectClient(saved);
    const event = saved ?? sampleEvent(args, sender);
    const cwd = process.cwd();
    // Give hooks the same working folder and project variable that the client would.
    process.chdir(findJudgingProjectDir(cwd));
    settleClientFolders(cwd);
    if (sender.projectDirVariable) process.env[sender.projectDirVariable] = process.cwd();
    const trial = await tryHooks(event, { cwd, kitDir, loader, client: sender.name, only: args._ });
    if (args.json) printJson(trial);
    else printTrial(trial);
    return trial.ran.some((hook) => hook.error !== undefined) ? 1 : 0;
  },
});

function printTrial({ event, ran, skipped, disabledButTried, uninstalledButTried, verdict, reply }: Trial): void {
  print(color.bold(oneLine(`${event.hook_event_name} ${event.tool_name ?? ""}`.trim())));
  if (ran.length === 0) print(`  ${whyNoneRan(skipped)}`);
  const rows = columns(ran.map(runCells));
  for (const [index, hook] of ran.entries()) {
    print(`  ${rows[index]}`);
    for (const detail of detailsOf(hook)) print(indented(detail, 4));
  }
  if (skipped.length > 0) print(`\n${color.bold("Did not fire")}`);
  const reasons = skipped.map(({ name, scope, why }) => [oneLine(name), color.dim(scope ?? ""), oneLine(why)]);
  for (const row of columns(reasons)) print(`  ${row}`);
  print(`\n${color.bold("Reply:")} ${coloredVerdict(verdict)}`);
  print(reply ? indented(reply, 2) : "  kit says nothing, and the client goes on as it would without hooks.");
  for (const name of disabledButTried.map(oneLine))
    print(`\n${color.yellow("Note:")} ${name} is disabled, so no session runs it. To change that: kit enable ${name}`);
  for (const name of uninstalledButTried)
    print(
      `\n${color.yellow("Note:")} ${name} is not installed, so no session runs it. To change that: kit install ${name}`,
    );
}

function whyNoneRan(skipped: Trial["skipped"]): string {
  if (skipped.length === 0) return "No hook is installed. Add one with: kit install <file>";
  const isOtherEvent = skipped.every(({ why }) => why.startsWith("another event"));
  return isOtherEvent ? "No hook fired. To fire another event, add: --event <name>" : "No hook fired.";
}

function detailsOf({ error, halts, reasons, warnings, contexts, input, log }: TriedHook): string[] {
  const said = [
    ...new Set([...halts, ...reasons]),
    ...warnings.map((text) => `to the user: ${text}`),
    ...contexts.map((text) => `to the model: ${text}`),
    ...(input ? [`new input: ${JSON.stringify(input)}`] : []),
  ];
  const shown = error === undefined ? said : [error];
  // A script's stderr is both its reason and its log.
  return [...shown, ...log.filter((text) => !shown.includes(text)).map((text) => `log: ${text}`)];
}
