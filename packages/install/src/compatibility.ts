import { clientFlag, SETTINGS } from "@kit/clients/settings";
import { clientsOf, installedIn, type ScopedConfig } from "@kit/host";
import { forClient } from "@kit/runtime/engine";
import { KitError } from "@kit/shared";
import type { ClientName, HookSpec } from "@kit/types/config";

/** A client that lacks the first event reports those calls as the second, so a hook on both misses nothing. */
const FOLDED_INTO: Record<string, string> = {
  PreSkillShellCommand: "PreToolUse",
  PostToolUseFailure: "PostToolUse",
  Notification: "PermissionRequest",
  // A subagent's work then counts as the main agent's.
  SubagentStop: "Stop",
};

export interface Incompatibility {
  /** The name in the config. */
  name: string;
  message: string;
}

/** The enabled hooks that would not work on a client that they are for. */
export function incompatibilitiesIn(configs: readonly ScopedConfig[], projectDir: string): Incompatibility[] {
  const used = clientsOf(configs);
  return installedIn(configs, projectDir)
    .filter(({ item }) => item.enabled !== false)
    .flatMap(({ item: { name, declares = [] } }) =>
      specsToCheck(declares, used).flatMap((spec) =>
        incompatibilitiesOf(spec, used).map((message) => ({ name, message })),
      ),
    );
}

export function isForAnyOf(spec: HookSpec, clients: readonly ClientName[]): boolean {
  return spec.clients?.some((client) => clients.includes(client)) ?? true;
}

/** Those of one file's hooks that are for the clients in use. If none is, all of them, so that this is reported. */
export function specsToCheck(specs: readonly HookSpec[], used: readonly ClientName[]): readonly HookSpec[] {
  const inUse = specs.filter((spec) => isForAnyOf(spec, used));
  return inUse.length > 0 ? inUse : specs;
}

/** Why a hook cannot work on the clients in use. */
export function incompatibilitiesOf(spec: HookSpec, used: readonly ClientName[]): string[] {
  const hook = `The hook "${spec.name}"`;
  const serving = SETTINGS.filter(
    ({ client }) => used.includes(client.name) && (spec.clients?.includes(client.name) ?? true),
  );
  if (serving.length === 0) {
    return [
      `${hook} is for ${spec.clients?.join(" and ")} only, and kit is set up for ${used.join(" and ")}. Run kit init --client ${clientFlag([...used, ...(spec.clients ?? [])])}, or install it with --client ${used[0]}.`,
    ];
  }
  return serving.flatMap((settings) => {
    const { client } = settings;
    const events = spec.on.filter((event) => Object.hasOwn(client.events, event));
    const missing = spec.on.filter((event) => !events.includes(event) && !events.includes(FOLDED_INTO[event] ?? ""));
    const cause =
      missing.length > 0
        ? `${client.label} has no ${missing.join(" or ")} event`
        : settings.whyUnsupported?.(forClient(spec, client), events);
    const others = SETTINGS.filter(
      (other) => other !== settings && (other.inAll || used.includes(other.client.name)),
    ).map((other) => `"${other.client.name}"`);
    return cause
      ? [
          `${hook} cannot work on ${client.label}: ${cause}. To leave ${client.label} out, give it clients: [${others.join(", ")}].`,
        ]
      : [];
  });
}

/** An app must work on every client that it names, whether or not this project uses that client yet. */
export function refuseIncompatible(specs: readonly HookSpec[]): void {
  const reasons = specs.flatMap((spec) => (spec.app && spec.clients ? incompatibilitiesOf(spec, spec.clients) : []));
  if (reasons.length > 0) throw new KitError("hook", reasons.join("\n"));
}
