import { resolve } from "node:path";
import { type Client, eventSpec, type Payload } from "@kit/clients";
import type { FileChange } from "@kit/effects";
import { readAnswer } from "./answer.ts";
import { judgeAsSuccess } from "./failed-call.ts";
import { type Hook, HOOK_DEFAULTS } from "./hook.ts";
import { isAfterCall, type Observed, takesAsSuccess } from "./observed.ts";
import { supervise } from "./supervise.ts";

/** A hook that is about to be called. */
export interface Due {
  hook: Hook;
  run: Hook["run"];
  loadMs?: number;
  /** The changed paths that its `files` match. */
  files: string[];
}

/** Leaves out the hooks whose `files` the call does not change, and loads those of the rest that were put off. */
export async function withChangedFiles(
  hooks: readonly Hook[],
  event: Payload,
  options: { client: Client; projectDir: string; observed?: Observed },
): Promise<Due[]> {
  const { client, observed } = options;
  const name = event.hook_event_name;
  const { tool } = eventSpec(client, name);
  let named: FileChange[] | undefined;
  // To the matcher a deletion is of the path itself, so a link that was seen to change is not followed.
  const seen = observed?.changes.map(({ path }): FileChange => ({ kind: "delete", path })) ?? [];

  const select = async (hook: Hook): Promise<Due[]> => {
    const { files: patterns, projectDir = options.projectDir, timeout = HOOK_DEFAULTS.timeout } = hook;
    const isStandIn = takesAsSuccess(hook, name);
    const isWatching = hook.watches && isAfterCall(name);
    if ((isStandIn && !observed) || (isWatching && seen.length === 0)) return [];
    const due = async (files: string[]): Promise<Due[]> => {
      const { run, loadMs } = (await hook.load?.()) ?? hook;
      return [{ hook, files, loadMs, run: isStandIn ? afterFailure(run, hook.name, client) : run }];
    };
    if (!patterns || !tool) return due([]);

    const { changedFilesMatching, fileChanges } = await import("@kit/effects");
    const task = supervise(timeout, () => {
      const files = changedFilesMatching((named ??= fileChanges(event)), patterns, projectDir);
      if (!observed) return files;
      const unseen = files.filter((path) => observed.isUnseen(path));
      return [...new Set([...changedFilesMatching(seen, patterns, projectDir), ...unseen])];
    });
    await task.settled;
    const { failure, value: files = [] } = task;
    // A call too large or odd to make out counts as this hook's failure.
    if (failure) return [{ hook, files, run: () => Promise.reject(failure.error) }];
    return files.length > 0 ? due(files) : [];
  };
  return (await Promise.all(hooks.map(select))).flat();
}

function afterFailure(run: Hook["run"], name: string, client: Client): Hook["run"] {
  return (failure, ...rest) =>
    judgeAsSuccess(failure, async (event) => readAnswer(await run(event, ...rest), name, client, event));
}

/** Where a call works, as far as that shows without reading a shell line: at the file that it names, or else in its folder. */
export function placeOf({ cwd, tool_name, tool_input = {} }: Payload, projectDir: string): string {
  const patched = tool_name === "apply_patch" ? /^\s*\*\*\* \w+ File: (.+)/m.exec(String(tool_input.command)) : null;
  const steps = [cwd, patched?.[1] ?? tool_input.file_path ?? tool_input.notebook_path];
  return resolve(projectDir, ...steps.filter((step) => typeof step === "string"));
}
