import { CLIENTS } from "@kit/clients";
import { at, type Finding, inFile, warning } from "@kit/clients/doctor";
import type { Loaded } from "@kit/host";
import { whySkipped } from "@kit/runtime/engine";
import { readRuns } from "@kit/runtime/host";

const REWRITES_READ = 1000;

/**
 * The user's hooks and a project's run in separate processes, so neither judges what the other rewrites. Only the run
 * log can tell which hooks do rewrite.
 */
export function checkRewrites(loaded: readonly Loaded[], projectDir: string): Finding[] {
  const isUsers = ({ installed }: Loaded): boolean => installed.scope === "user";
  if (loaded.every(isUsers) || !loaded.some(isUsers)) return [];
  const runs = readRuns({ project: projectDir, verdict: "rewrite", limit: REWRITES_READ });

  return loaded.flatMap((rewriter) => {
    const { item, scope, configPath } = rewriter.installed;
    const rewritten = runs.filter((run) =>
      run.hooks.some((hook) => hook.rewrote && hook.name === item.name && hook.scope === scope),
    );
    for (const run of rewritten) {
      const client = CLIENTS.find(({ name }) => name === run.client);
      const event = { hook_event_name: run.event, tool_name: run.tool };
      const hasSay = ({ specs }: Loaded): boolean =>
        specs?.some((spec) => client && !whySkipped(spec, client, event)) === true;
      const others = loaded.filter((other) => isUsers(other) !== isUsers(rewriter) && hasSay(other));
      if (others.length === 0 || !hasSay(rewriter)) continue;
      const names = others.map(({ installed }) => `"${installed.item.name}" (${installed.scope})`).join(", ");
      const problem = `"${item.name}" rewrites ${run.tool} calls, and ${names} sees them only as they were before.`;
      const cure = "Install them in one scope. A local hook runs together with the project's.";
      return inFile(configPath, at(`hook "${item.name}"`, warning("rewrite-across-scopes", problem, cure)));
    }
    return [];
  });
}
