import { hasSource, inspectInstalled, installedIn, readConfig, type ScopedConfig } from "@kit/host";
import { configPath, KitError } from "@kit/shared";
import type { HookEntry } from "@kit/types/config";
import { ensureConfig, readConfigs } from "./configs.ts";
import { isSafeToLoad } from "./fresh-clone.ts";
import { type Job, jobOf, type Options, type Report, reportOf } from "./job.ts";
import { entriesNamed, notInstalled } from "./names.ts";
import { reconcile } from "./reconcile.ts";

/** Switches hooks off, by name or as `bundle:<name>`. The default scope is `local`: no committed file changes. */
export function disable(names: readonly string[], options: Options = {}): Promise<Report> {
  return setEnabled(names, false, options);
}

/** The reverse of {@link disable}. */
export function enable(names: readonly string[], options: Options = {}): Promise<Report> {
  return setEnabled(names, true, options);
}

async function setEnabled(words: readonly string[], enabled: boolean, options: Options): Promise<Report> {
  const job = jobOf({ ...options, scope: options.scope ?? "local" });
  const { realm, scope } = job;
  const visible = readConfigs(realm).filter((one) => scope === "local" || one.scope === scope);
  const installed = installedIn(visible, realm.projectDir);
  const entries = installed.map(({ entry }) => entry);
  const notes: string[] = [];
  const named = words.flatMap((word) => {
    const found = entriesNamed(word, entries, job.kitDir);
    if (isUsersHook(word, job)) {
      const why = `"${word}" is installed for you in every project, and a project cannot switch that one off or on.`;
      const text = `${why} Run: kit ${enabled ? "enable" : "disable"} ${word} --scope user`;
      if (found.length === 0) throw new KitError("usage", text);
      notes.push(text);
    }
    if (found.length === 0) throw notInstalled(word, entries, job);
    return found.map((entry) => entry.name);
  });
  const hooks = [...new Set(named)];

  // Switching a hook off must work when it hangs or crashes. One that was off may have been edited since it last loaded.
  const waking = installed.filter(
    (one) => enabled && hooks.includes(one.entry.name) && (!job.dryRun || isSafeToLoad(one)),
  );
  const loaded = await inspectInstalled(waking, job.loader);
  const changes = await reconcile({
    ...job,
    loaded,
    askClients: enabled,
    edit(configs) {
      for (const name of hooks) switchEntry(configs, name, enabled, job);
      for (const { entry } of installedIn(configs, realm.projectDir)) {
        if (hooks.includes(entry.name) && (entry.enabled ?? true) !== enabled)
          notes.push(`kit.local.json keeps "${entry.name}" ${enabled ? "off" : "on"} in this checkout.`);
      }
    },
  });
  return reportOf(job, loaded, { changes, hooks, notes });
}

function isUsersHook(word: string, { scope, realm, kitDir }: Job): boolean {
  const entries = scope === "user" ? [] : (readConfig(configPath("user", realm.projectDir))?.hooks ?? []);
  return entriesNamed(word, entries, kitDir).length > 0;
}

/** An entry says `enabled` only where that differs from what it would be otherwise. */
function switchEntry(configs: ScopedConfig[], name: string, enabled: boolean, { scope, realm }: Job): void {
  const find = (where: string): HookEntry | undefined =>
    configs.find((one) => one.scope === where)?.config.hooks.find((entry) => entry.name === name);
  const own = find(scope);
  const inherited = own && hasSource(own) ? true : (find("project")?.enabled ?? true);
  if (!own && enabled === inherited) return;

  const config = ensureConfig(configs, scope, realm);
  if (!own) config.hooks.push({ name, enabled });
  else if (enabled !== inherited) own.enabled = enabled;
  else {
    delete own.enabled;
    if (Object.keys(own).length === 1) config.hooks = config.hooks.filter((entry) => entry !== own);
  }
}
