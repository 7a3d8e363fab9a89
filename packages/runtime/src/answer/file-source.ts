import { resolve } from "node:path";
import { allEventNames } from "@kit/clients";
import type { Hook } from "../engine/hook.ts";
import { defaultName, eventOfFolder, type LoaderOptions, openHookFile } from "../loader/hook-file.ts";
import type { HookSource } from "./answer-event.ts";
import { unloadedHook } from "../engine/unloaded-hook.ts";

/** One file that the user wired into a client's settings. A plain function gets whichever event comes. */
export function fileSource(path: string, options?: LoaderOptions): HookSource {
  const file = resolve(path);
  return {
    name: file,
    declared: () => [],
    async load({ hook_event_name: event }, client) {
      if (!allEventNames().includes(event)) return { hooks: [] };
      let loadMs = 0;
      try {
        const opened = openHookFile(file, eventOfFolder(file) ?? [event], options);
        const hooks = (await opened.load(undefined, (ms) => (loadMs = ms))).map((hook) => ({ ...hook, loadMs }));
        // An app that knows this client has said which of its hooks are for it.
        const knowsClient = hooks.some((hook) => hook.app && (hook.clients?.includes(client.name) ?? true));
        return { hooks: knowsClient ? hooks : hooks.map(forAnyClient) };
      } catch (error) {
        return { hooks: [{ ...unloadedHook({ name: defaultName(file), on: [event] }, error), loadMs }] };
      }
    },
  };
}

/** Wiring a hook into a client by hand says that it is for that client. */
export function forAnyClient(hook: Hook): Hook {
  return { ...hook, clients: undefined };
}
