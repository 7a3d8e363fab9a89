import {
  type Client,
  DEFAULT_CLIENT,
  eventSpec,
  getClient,
  type Outcome,
  outcomeOf,
  type Payload,
  type Verdict,
} from "@kit/clients";
import { hooksNamed, type Installed, loadInstalled } from "@kit/host";
import {
  dispatch,
  fileSource,
  forClient,
  type Hook,
  quietly,
  replyText,
  unloadedHook,
  unmetOption,
  whySkipped,
} from "@kit/runtime/engine";
import type { ClientName, Pattern, Scope } from "@kit/types/config";
import { type InspectOptions, type Inventory, inventoryOf, isEnabled } from "./inventory.ts";

export interface TryOptions extends InspectOptions {
  /** Default: Claude Code. */
  client?: ClientName;
  /** Names of installed hooks or bundles, disabled ones too, templates or hook files. Default: all that are installed. */
  only?: readonly string[];
}

/** What one hook, or all of them together, said. */
interface Said extends Pick<Verdict, "reasons" | "contexts" | "warnings" | "halts" | "input"> {
  verdict: Outcome;
}

export interface TriedHook extends Said {
  name: string;
  scope?: Scope;
  ms: number;
  exitCode?: number;
  error?: string;
  log: string[];
}

/** How kit would answer an event. */
export interface Trial extends Said {
  event: Payload;
  /** In merge order. */
  ran: TriedHook[];
  skipped: { name: string; scope?: Scope; why: string }[];
  /** The hooks that were tried because they were named, but are disabled, so that no session runs them. */
  disabledButTried: string[];
  /** The templates that were tried because they were named, but are not installed. */
  uninstalledButTried: string[];
  /** The exact text that the client would be sent. */
  reply: string;
}

/** Runs the installed hooks on an event. No tool runs, and kit logs and remembers nothing; the hooks' own code does run. */
export async function tryHooks(payload: unknown, options: TryOptions = {}): Promise<Trial> {
  const client = getClient(options.client ?? DEFAULT_CLIENT.name);
  const event = client.decode(payload);
  const inventory = inventoryOf(options);
  const { projectDir, loader } = inventory;
  const { installed, disabled, templates, files, errors } = choose(inventory, options.only ?? []);
  const spec = eventSpec(client, event.hook_event_name);
  const said = (verdict: Verdict): Said => {
    const { reasons, contexts, warnings, halts, input } = verdict;
    return { verdict: outcomeOf(verdict, spec), reasons, contexts, warnings, halts, input };
  };

  return quietly(async () => {
    const loaded = await Promise.all([
      ...installed.map(async (one) => {
        const { hooks, specs, error } = await loadInstalled(one, loader);
        const unknown = { name: one.item.name, on: [event.hook_event_name] };
        return specs || hooks.length > 0 ? hooks : [unloadedHook(unknown, error)];
      }),
      ...templates.map(async (name) => {
        const item = { name, template: name };
        const { hooks, specs, error } = await loadInstalled(
          { item, scope: "project", projectDir, configPath: projectDir },
          loader,
        );
        return specs
          ? hooks.map((hook) => ({ ...hook, scope: undefined }))
          : [unloadedHook({ name, on: [event.hook_event_name] }, error)];
      }),
      ...files.map(async (file) => (await fileSource(file, loader).load(event, client)).hooks),
    ]);
    const unreadable = errors.map((error) => unloadedHook({ name: "kit.json", on: [event.hook_event_name] }, error));
    const hooks = [...unreadable, ...loaded.flat()];
    const { runs, verdict } = await dispatch(hooks, event, { client, projectDir, native: payload });
    // The engine may run a copy of a hook, so they are compared by function and name.
    const idle = hooks.filter((hook) => !runs.some((run) => run.hook.run === hook.run && run.hook.name === hook.name));
    return {
      event,
      ran: runs.map(({ hook: { name, scope }, verdict: own, ms, loadMs = 0, exitCode, error, log }) => ({
        name,
        scope,
        ...said(own),
        ms: ms + loadMs,
        exitCode,
        error,
        log,
      })),
      skipped: [
        ...idle.map((hook) => ({ name: hook.name, scope: hook.scope, why: whyIdle(hook, client, event) })),
        ...disabled.map(({ item, scope }) => ({ name: item.name, scope, why: "disabled" })),
      ],
      disabledButTried: installed.filter((one) => !isEnabled(one)).map(({ item }) => item.name),
      uninstalledButTried: templates,
      ...said(verdict),
      reply: replyText(client, event, { runs, verdict }),
    };
  });
}

function choose(
  { cwd, projectDir, loader, installed, groups }: Inventory,
  only: readonly string[],
): { installed: Installed[]; disabled: Installed[]; templates: string[]; files: string[]; errors: unknown[] } {
  if (only.length === 0) {
    const errors = groups.flatMap((group) => group.errors);
    return {
      installed: installed.filter(isEnabled),
      disabled: installed.filter((one) => !isEnabled(one)),
      templates: [],
      files: [],
      errors,
    };
  }
  const named = [...new Set(only)].map((word) => hooksNamed(word, { cwd, projectDir, kitDir: loader.kitDir, groups }));
  const chosen = new Set(named.flatMap((one) => ("installed" in one ? one.installed : [])));
  return {
    installed: installed.filter((one) => chosen.has(one)),
    disabled: [],
    templates: named.flatMap((one) => ("template" in one ? one.template : [])),
    files: named.flatMap((one) => ("file" in one ? one.file : [])),
    errors: [],
  };
}

function whyIdle(hook: Hook, client: Client, event: Payload): string {
  const options = forClient(hook, client);
  const unmet = unmetOption(hook, client, event);
  if (!unmet) return `the call changes no file that matches ${options.files?.join(", ")}`;
  const why = whySkipped(hook, client, event);
  const pattern: Pattern = options[unmet] ?? [];
  return `${why}: it is for ${Array.isArray(pattern) ? pattern.join(", ") : `/${pattern.regex}/${pattern.flags ?? ""}`}`;
}
