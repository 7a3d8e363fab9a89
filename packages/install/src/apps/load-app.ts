import { resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { chooseClients } from "@kit/clients/settings";
import { currentLoader } from "@kit/runtime/engine";
import { KitError } from "@kit/shared";
import type { ClientName, HookEntry } from "@kit/types/config";
import { type Candidate, inspectNew, storedFile } from "../candidate.ts";
import type { Context, Options } from "../context.ts";

export interface AppOptions extends Options {
  /** Only these of an app's clients, or `all` as in `--client all`. Default: those that it names, or else the scope's. */
  clients?: readonly ClientName[] | "all";
}

export function clientNames(clients: AppOptions["clients"]): ClientName[] | undefined {
  if (clients?.length === 0) throw new KitError("usage", '"clients" is empty. Name a client, or leave it out.');
  return chooseClients(clients);
}

export function pathOf(file: string | URL, base: string): string {
  return typeof file === "string" && !file.startsWith("file:") ? resolve(base, file) : fileURLToPath(file);
}

/** Loads an app's file. Its item takes the app's name, unless `settings` give one. */
export async function loadApp(path: string, settings: Partial<HookEntry>, context: Context): Promise<Candidate> {
  if (currentLoader()) {
    throw new KitError(
      "usage",
      "it installs an app as it loads, which every hook call would repeat. Do that in a command given to app.main(), or in another file.",
    );
  }
  const loaded = await inspectNew(
    { ...settings, name: settings.name ?? "", file: storedFile(path, context) },
    path,
    context,
  );
  if (loaded.specs[0]?.app) return loaded;
  throw new KitError("usage", `${path} holds no app. Write: export default defineApp({ name, hooks }).`);
}
