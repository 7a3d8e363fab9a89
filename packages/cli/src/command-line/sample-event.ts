import { type Client, eventSpec } from "@kit/clients";
import { type Rig, RIGS, type ScriptedToolCall } from "@kit/clients/rig";
import { isRecord, KitError, parseJson, readText } from "@kit/shared";
import { eventNamed, jsonObject } from "./args.ts";

const FLAGS = ["bash", "write", "content", "prompt", "tool", "input", "event"] as const;

type Flags = Partial<Record<(typeof FLAGS)[number], string>>;

/** The whole event in the file that `kit try --payload` names. */
export function savedEvent(path: string, flags: Flags): object {
  const other = FLAGS.find((flag) => flags[flag] !== undefined);
  if (other) throw new KitError("usage", `--payload and --${other} both describe the event. Give one.`);
  const text = readText(path);
  if (text === undefined)
    throw new KitError("usage", `${path} is not a file. Give --payload a file that holds an event.`);
  const event = parseJson(text, path);
  if (!isRecord(event) || typeof event.hook_event_name !== "string")
    throw new KitError("usage", `${path} is not an event. It must hold one JSON object, with a "hook_event_name".`);
  return { ...event, hook_event_name: eventNamed(event.hook_event_name) };
}

/** The event that the flags of `kit try` describe. */
export function sampleEvent(flags: Flags, client: Client): object {
  const rig = RIGS.get(client.name);
  if (!rig)
    throw new KitError("usage", `kit has no sample events for ${client.label}. Give a saved one with --payload.`);
  const [subject, second] = (["bash", "write", "prompt", "tool"] as const).filter((flag) => flags[flag] !== undefined);
  if (second) throw new KitError("usage", `--${subject} and --${second} describe different events. Give one.`);
  if (flags.content !== undefined && subject !== "write") throw new KitError("usage", "--content goes with --write.");
  if (!subject && !flags.event)
    throw new KitError(
      "usage",
      'Say what to try: --bash "git push -f", --write <path>, --prompt <text>, --tool <name>, --event <name> or --payload <file>.',
    );

  const isPrompt = subject === "prompt";
  const name = eventNamed(flags.event ?? (isPrompt ? "UserPromptSubmit" : "PreToolUse"), Object.keys(client.events));
  const { tool } = eventSpec(client, name);
  const [fits, topic] = isPrompt ? [name.startsWith("UserPrompt"), "a prompt"] : [tool, "a tool call"];
  if (subject && !fits) throw new KitError("usage", `--${subject} does not fit ${name}, which is not about ${topic}.`);

  const input = jsonObject("--input", flags.input) ?? {};
  const call = toolCall(flags, client, rig);
  if (tool && !call && flags.input)
    throw new KitError("usage", "--input is a tool's input here. Name the tool with --tool.");
  const fields = call
    ? { tool_name: call.tool, tool_input: { ...call.input, ...input } }
    : { ...(flags.prompt && { prompt: flags.prompt }), ...input };
  try {
    return rig.event(name, fields);
  } catch (cause) {
    // The event's sample tool response is built from the input, which fails if a field is missing.
    throw new KitError("usage", `--input lacks fields that every ${call?.tool} call has.`, { cause });
  }
}

function toolCall({ bash, write, content, tool }: Flags, client: Client, rig: Rig): ScriptedToolCall | undefined {
  if (bash !== undefined) return { tool: "Bash", input: { command: bash } };
  if (write !== undefined) return rig.writeCall(write, content ?? readText(write) ?? "");
  return tool === undefined ? undefined : { tool: client.toolName(tool) };
}
