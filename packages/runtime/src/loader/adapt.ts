import { allEventNames, DEFAULT_CLIENT } from "@kit/clients";
import { isRecord, KitError, show, suggest } from "@kit/shared";
import { fromCommand } from "../programs/command-hook.ts";
import { fromApp, isApp } from "../engine/app.ts";
import { fromDefinition } from "../engine/definition.ts";
import type { Hook } from "../engine/hook.ts";

/** In lower case, so that a miswritten one is still met with the right advice. */
const COMMAND_KEYS = ["command", "events", "outputformat"];

export interface AdaptOptions {
  /** For a hook that does not name itself. */
  name: string;
  /** The events of a plain function, which cannot declare its own. */
  on?: readonly string[];
  /** Where a command hook finds the scripts beside it. Default: the working directory. */
  folder?: string;
}

/** Makes hooks of whatever a hook file exports: a definition, an app, a plain function, a command, or handlers keyed by event. */
export function toHooks(exported: unknown, { name, on, folder = "." }: AdaptOptions): Hook[] {
  if (isApp(exported)) return fromApp(exported);
  if (typeof exported === "function") {
    const events = (exported as { on?: unknown }).on ?? on;
    if (events) return [fromDefinition({ on: events, clients: [DEFAULT_CLIENT.name], run: exported }, name)];
    throw new KitError(
      "hook",
      "a plain function does not say which event it is for. Put it in a folder named after the event, such as .claude/hooks/PreToolUse/, or install it with --on <event>.",
    );
  }
  if (!isRecord(exported)) {
    const found = exported === undefined ? "it has no default export" : `its default export is ${show(exported)}`;
    throw new KitError("hook", `${found}. Write: export default defineHook({ on, run }).`);
  }
  if (!("run" in exported) && Object.keys(exported).some((key) => COMMAND_KEYS.includes(key.toLowerCase())))
    return [fromCommand(exported, name, folder)];
  return ["on" in exported || "run" in exported ? fromDefinition(exported, name) : fromHandlers(exported, name)];
}

/** Handlers are keyed as `preToolUse` or `PreToolUse`. */
function fromHandlers(handlers: Record<string, unknown>, name: string): Hook {
  const events = allEventNames();
  const byEvent = new Map<string, Hook["run"]>();
  for (const [key, handler] of Object.entries(handlers)) {
    const event = key.charAt(0).toUpperCase() + key.slice(1);
    if (!events.includes(event)) throw new KitError("hook", `"${key}" is not an event.${suggest(key, events)}`);
    if (handler === undefined) continue;
    if (typeof handler !== "function") throw new KitError("hook", `"${key}" must be a function, not ${show(handler)}.`);
    byEvent.set(event, handler as Hook["run"]);
  }
  if (byEvent.size === 0)
    throw new KitError("hook", "it has no handlers. Write: export default defineHook({ on, run }).");
  return {
    name,
    on: [...byEvent.keys()],
    clients: [DEFAULT_CLIENT.name],
    run: (event, ...rest) => byEvent.get(event.hook_event_name)?.(event, ...rest),
  };
}
