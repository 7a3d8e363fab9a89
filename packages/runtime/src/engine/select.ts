import { appliesTo, type Client, eventSpec, type Payload } from "@kit/clients";
import type { HookSpec, Pattern } from "@kit/types/config";
import { forClient } from "./hook.ts";
import { isAfterCall, takesAsSuccess } from "./observed.ts";

/** Why a hook does not apply to an event, or `undefined` if it does. */
export function whySkipped(spec: HookSpec, client: Client, event: Payload): string | undefined {
  const unmet = unmetOption(spec, client, event);
  if (unmet === "match") return `another ${eventSpec(client, event.hook_event_name).match}`;
  return unmet && `another ${{ on: "event", clients: "client", tools: "tool" }[unmet]}`;
}

/** The first of a hook's options that rules an event out. */
export function unmetOption(
  spec: HookSpec,
  client: Client,
  event: Payload,
): "on" | "clients" | "tools" | "match" | undefined {
  const name = event.hook_event_name;
  if (!spec.on.includes(name) && !takesAsSuccess(forClient(spec, client), name)) return "on";
  if (!appliesTo(spec.clients, client)) return "clients";

  const { tools, match } = forClient(spec, client);
  const { tool, match: field } = eventSpec(client, name);
  if (tools && tool && callsFor(spec, client, event).calls.length === 0) return "tools";
  // A command hook's one matcher is compared with one thing, which for a tool call is the tool.
  if (tool && spec.command) return undefined;
  if (match && field && !matches(match, matchedValue(event, field))) return "match";
  return undefined;
}

/**
 * The calls that a hook is offered for one event. Normally that is the event itself. But a hook that was written for
 * Write and Edit would miss a patch, so it gets a call for each of the patch's files. `complete` says that it sees them all.
 */
export function callsFor(spec: HookSpec, client: Client, event: Payload): { calls: Payload[]; complete: boolean } {
  if (spec.watches && isAfterCall(event.hook_event_name)) return { calls: [event], complete: true };
  const { tools, clients } = forClient(spec, client);
  const selected = (call: Payload): boolean => !tools || !call.tool_name || selectsTool(tools, client, call.tool_name);
  const split = event.tool_name === "apply_patch" ? client.splitPatch : undefined;
  const knowsPatches = (): boolean => (tools ? selected(event) : (clients?.includes(client.name) ?? true));
  const parts = split && !knowsPatches() ? split(event) : [event];
  const calls = parts.filter(selected);
  return { calls, complete: calls.length === parts.length };
}

/** An app that names a client in any of its hooks has said which are for it, so it gets none by way of another client. */
export function isForAnotherClient(hook: HookSpec, all: readonly HookSpec[], { name }: Client): boolean {
  if (!hook.app || (hook.clients?.includes(name) ?? true)) return false;
  return all.some((other) => other.app === hook.app && other.clients?.includes(name));
}

/** A watched file is named by its last part. */
function matchedValue(event: Payload, field: string): unknown {
  const value = event[field];
  return field === "file_path" && typeof value === "string" ? value.slice(value.lastIndexOf("/") + 1) : value;
}

function matches(pattern: Pattern, value: unknown): boolean {
  if (typeof value !== "string") return false;
  return Array.isArray(pattern) ? pattern.includes(value) : new RegExp(pattern.regex, pattern.flags).test(value);
}

function selectsTool(tools: Pattern, client: Client, name: string): boolean {
  if (Array.isArray(tools)) return nameAmong(tools, client, name) !== undefined;
  const pattern = { ...tools, regex: client.toolRegex?.(tools.regex) ?? tools.regex };
  return [name, ...(client.plainNames?.(name) ?? [])].some((one) => matches(pattern, one));
}

/** The hook's own spelling of the tool that a client calls `name`. */
export function nameAmong(tools: readonly string[], client: Client, name = ""): string | undefined {
  if (tools.includes(name)) return name;
  return tools.find((tool) => client.toolName(tool) === client.toolName(name) || client.isAliasOf?.(name, tool));
}
