import { clientFlag } from "@kit/clients/settings";
import { clientsOf, type Loaded, type ScopedConfig } from "@kit/host";
import { KitError } from "@kit/shared";
import type { ClientName, HookSpec } from "@kit/types/config";
import { incompatibilitiesOf } from "../compatibility.ts";

/** An app must work on every client that it names, whether or not this project uses that client yet. */
export function refuseIncompatible(specs: readonly HookSpec[]): void {
  const incompatible = specs.flatMap((spec) =>
    spec.app && spec.clients ? incompatibilitiesOf(spec, spec.clients) : [],
  );
  if (incompatible.length > 0) throw new KitError("hook", incompatible.join("\n"));
}

/** The clients that the apps among these files name. */
export function namedClients(added: readonly Loaded[]): ClientName[] {
  return [...new Set(added.flatMap(({ specs = [] }) => specs.flatMap((spec) => (spec.app && spec.clients) || [])))];
}

/** Says where an app will not run, though it names the client. */
export function unusedClientNotes(added: readonly Loaded[], configs: readonly ScopedConfig[]): string[] {
  const used = clientsOf(configs);
  return added.flatMap((one) => {
    const { item, scope } = one.installed;
    const cure = `kit init --client ${clientFlag([...used, ...namedClients([one])])}${scope === "project" ? "" : ` --scope ${scope}`}`;
    return namedClients([one])
      .filter((client) => !used.includes(client))
      .map((client) => `"${item.name}" does not run on ${client} yet: kit is not set up for it here. Run: ${cure}`);
  });
}
