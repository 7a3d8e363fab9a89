import { KitError } from "@kit/shared";
import type { ClientName } from "@kit/types/config";
import { adviceOnUnknownClient, CLIENTS } from "../../lookup.ts";
import { gather } from "../gather.ts";
import type { Settings } from "./contract.ts";

export { type Change, fileChange, linkTarget, readExact } from "./change.ts";
export * from "../plugin/index.ts";
export { isKitCommand, SPARE_LAUNCHER } from "./command.ts";
export type {
  ClientProgram,
  Entry,
  EntryHook,
  Handler,
  ImportedCommand,
  ResidentServer,
  Settings,
  SettingsFault,
  Target,
  Trust,
} from "./contract.ts";
export { withoutComments } from "./comments.ts";
export { JsonDocument, readJsonObject } from "./json-document.ts";
export { jsonText } from "./json-text.ts";
export { SHIM_MARK } from "./shim.ts";
export { inScratchFolder } from "./scratch-folder.ts";
export { decisionWithoutKit, type ReplyWithoutKit, WHY } from "./without-kit.ts";

/** The settings of each client that kit can write entries for. */
export const SETTINGS: readonly Settings[] = [
  ...gather(import.meta.glob<Settings>("../../*/settings.ts", { eager: true, import: "settings" })).values(),
];

const NAMES = SETTINGS.map(({ client }) => client.name);

/** What `--client` takes, for a command's help. */
export const CLIENT_CHOICES: string = [...NAMES, "all"].join("|");

/** What `all` stands for there, since it is not every client. */
export const CLIENTS_IN_ALL: string = SETTINGS.flatMap(({ client, inAll }) => (inAll ? client.name : [])).join(",");

/** Throws for a name that is no client's, and for a client that kit writes no entries for. */
export function getSettings(name: string): Settings {
  const settings = SETTINGS.find(({ client }) => client.name === name);
  if (settings) return settings;
  const label = CLIENTS.find((client) => client.name === name)?.label;
  if (!label) throw new KitError("usage", `"${name}" is not a client.${adviceOnUnknownClient(name, NAMES)}`);
  throw new KitError(
    "usage",
    `${label} cannot be chosen as a client: kit writes no settings for it. Choose from: ${NAMES.join(", ")}.`,
  );
}

/** The value of `--client` that chooses these clients. */
export function clientFlag(clients: readonly ClientName[]): string {
  const isAll = SETTINGS.every(({ client, inAll = false }) => clients.includes(client.name) === inAll);
  return isAll ? "all" : [...new Set(clients)].join(",");
}

/** The clients that a user chose. Each word is a name, `all`, or several of these with commas between. */
export function chooseClients(words: string | readonly string[] | undefined): ClientName[] | undefined {
  if (words === undefined) return undefined;
  const names = [words].flat().flatMap((word) => word.split(",").map((name) => name.trim()));
  const chosen = names.flatMap((name) => (name === "all" ? SETTINGS.filter(({ inAll }) => inAll) : getSettings(name)));
  return [...new Set(chosen.map(({ client }) => client.name))];
}
