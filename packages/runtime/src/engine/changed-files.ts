import { resolve } from "node:path";
import { type Client, eventSpec, type Payload } from "@kit/clients";
import { type Hook, HOOK_DEFAULTS } from "./hook.ts";
import { supervise } from "./supervise.ts";

/** A hook that is about to be called. */
export interface Due {
  hook: Hook;
  run: Hook["run"];
  /** The changed paths that its `files` match. */
  files: string[];
}

/** Leaves out the hooks whose `files` the call does not change, and loads those of the rest that were put off. */
export async function withChangedFiles(
  hooks: readonly Hook[],
  event: Payload,
  options: { client: Client; projectDir: string },
): Promise<Due[]> {
  const always = (hook: Hook): Due => ({ hook, run: hook.run, files: [] });
  if (!eventSpec(options.client, event.hook_event_name).tool || !hooks.some((hook) => hook.files))
    return hooks.map(always);

  const effects = await import("@kit/effects");
  let changes: ReturnType<typeof effects.fileChanges> | undefined;
  const select = async (hook: Hook): Promise<Due[]> => {
    const { files: patterns, projectDir = options.projectDir, timeout = HOOK_DEFAULTS.timeout } = hook;
    if (!patterns) return [always(hook)];
    const task = supervise(timeout, () =>
      effects.changedFilesMatching((changes ??= effects.fileChanges(event)), patterns, projectDir),
    );
    await task.settled;
    const { failure, value: files = [] } = task;
    // A call too large or odd to make out counts as this hook's failure.
    if (failure) return [{ hook, files, run: () => Promise.reject(failure.error) }];
    return files.length > 0 ? [{ hook, files, run: ((await hook.load?.()) ?? hook).run }] : [];
  };
  return (await Promise.all(hooks.map(select))).flat();
}

/** Where a call works, as far as that shows without reading a shell line: at the file that it names, or else in its folder. */
export function placeOf({ cwd, tool_name, tool_input = {} }: Payload, projectDir: string): string {
  const patched = tool_name === "apply_patch" ? /^\s*\*\*\* \w+ File: (.+)/m.exec(String(tool_input.command)) : null;
  const steps = [cwd, patched?.[1] ?? tool_input.file_path ?? tool_input.notebook_path];
  return resolve(projectDir, ...steps.filter((step) => typeof step === "string"));
}
