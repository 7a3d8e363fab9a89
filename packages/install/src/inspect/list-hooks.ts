import { inspectInstalled } from "@kit/host";
import { HOOK_DEFAULTS, redact } from "@kit/runtime/engine";
import { isRecord, messageOf } from "@kit/shared";
import type { HookEntry, HookSpec, Scope } from "@kit/types/config";
import { isSafeToLoad, NOT_LOADED } from "../fresh-clone.ts";
import { type InspectOptions, isEnabled, inventoryOf } from "./inventory.ts";
import { type SeenPlugin, seenPlugins } from "./plugins.ts";

/** One installed hook, with its defaults filled in. A file that holds several hooks gives one for each. */
export interface ListedHook extends HookSpec, Pick<HookEntry, "file" | "template" | "bundle" | "collection" | "git"> {
  scope: Scope;
  enabled: boolean;
  priority: number;
  timeout: number;
  /** With whatever looks like a credential hidden. */
  options?: Record<string, unknown>;
  /** The config that installs it. */
  configPath: string;
  /** Why it does not load. The rest is then what it last declared. */
  error?: string;
}

export interface HookList {
  projectDir: string;
  /** In install order. */
  hooks: ListedHook[];
  /** Those that ran in the latest session here. */
  plugins: SeenPlugin[];
  /** Configs that could not be read. */
  problems: string[];
  /** Things that the user should know. */
  notes: string[];
}

/** Every hook that is installed for a folder. Enabled ones are loaded, so that an edit shows, but not in a fresh clone. */
export async function listHooks(options: InspectOptions = {}): Promise<HookList> {
  const { projectDir, groups, installed, loader } = inventoryOf(options);
  const enabled = installed.filter(isEnabled);
  const loaded = await inspectInstalled(enabled.filter(isSafeToLoad), loader);
  const hooks = installed.flatMap((one) => {
    const { name, file, template, bundle, git, declares, on = [] } = one.item;
    const now = loaded.find((candidate) => candidate.installed === one);
    const specs: HookSpec[] = now?.specs ?? (declares?.length ? declares : [{ name, on }]);
    return specs.map((spec): ListedHook => ({
      ...spec,
      scope: one.scope,
      enabled: isEnabled(one),
      priority: spec.priority ?? HOOK_DEFAULTS.priority,
      timeout: spec.timeout ?? HOOK_DEFAULTS.timeout,
      command: spec.command?.map((word, index, words) => hidden(word, `${words[index - 1]} `)),
      file,
      template,
      bundle,
      collection: one.item.collection,
      git: git && { ...git, url: hidden(git.url) },
      options: hiddenIn(one.item.options) as ListedHook["options"],
      configPath: one.configPath,
      error: now && !now.specs ? messageOf(now.error) : undefined,
    }));
  });
  const problems = groups.flatMap((group) => group.errors.map(messageOf));
  const notes = loaded.length < enabled.length ? [NOT_LOADED] : [];
  return { projectDir, hooks, plugins: seenPlugins(projectDir), problems, notes };
}

const MAX_VALUE = 2000;
const REDACTED = "[redacted]";

function hiddenIn(value: unknown, key = ""): unknown {
  if (value === undefined || value === null || typeof value === "boolean") return value;
  if (namesSecret(`${key}=`)) return REDACTED;
  if (Array.isArray(value)) return value.map((item) => hiddenIn(item));
  if (isRecord(value))
    return Object.fromEntries(Object.entries(value).map(([name, item]) => [name, hiddenIn(item, name)]));
  return typeof value === "string" ? hidden(value) : value;
}

/** `label` is what stands before the text, such as `--token `. */
function hidden(text: string, label = ""): string {
  return namesSecret(label) ? REDACTED : redact(text, MAX_VALUE);
}

function namesSecret(label: string): boolean {
  return !redact(`${label}value`, MAX_VALUE).endsWith("value");
}
