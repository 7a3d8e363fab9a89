import { type Client, eventSpec, getClient } from "@kit/clients";
import { warn } from "@kit/runtime";
import type { Hook } from "@kit/runtime/engine";
import { messageOf } from "@kit/shared";
import { askServer } from "./ask-server.ts";
import { restate } from "./restate.ts";
import type { Settings } from "./settings.ts";

/** The server limits each of its hooks by that hook's own `maxBlocks`, which this must not undercut. */
const MAX_BLOCKS = 1000;

/** Not forwarded: once any hook is registered for a worktree event, the client expects that hook to do the work. */
export function isForwarded(event: string): boolean {
  return event !== "WorktreeCreate" && event !== "WorktreeRemove";
}

/** The hook that passes one client's events to a server, and takes the server's verdict for its own. */
export function forwardingHook(client: Client, settings: Settings): Hook {
  const { serverName, timeout, onFailure } = settings;
  return {
    name: client.name,
    description: `Forwards events to the MCP server "${serverName}"`,
    on: Object.keys(client.events).filter(isForwarded),
    clients: [client.name],
    timeout,
    onFailure,
    maxBlocks: MAX_BLOCKS,
    async run(event, context) {
      // Another client may run this one's hooks.
      const caller = getClient(context.client);
      try {
        const { verdict, log } = await askServer(event, context, settings);
        for (const line of log) context.log(line);
        return restate(verdict, caller, event.hook_event_name);
      } catch (error) {
        if (onFailure === "continue") return context.log(messageOf(error));
        // A missing server blocks Stop only once: the agent cannot restart it, and would go on for ever.
        if (eventSpec(caller, event.hook_event_name).loops && event.stop_hook_active === true)
          return warn(`kit: the agent stops unchecked, because ${messageOf(error)}.`);
        throw error;
      }
    },
  };
}
