import { realpathSync } from "node:fs";
import { join } from "node:path";
import { ancestors, attempt } from "@kit/shared";
import { readJson, type Table } from "../../common/servers/read-config.ts";
import { piHome } from "../paths.ts";

/** One of pi's files, by default the user's. Throws if it cannot be read. pi takes no comments. */
export function readOwn(name: string, folder: string = piHome()): Table {
  return readJson(join(folder, name));
}

/** Whether pi loads a folder's extensions unasked. The nearest saved decision counts, and then the user's default. */
export function isTrusted(folder: string): boolean {
  const key = (path: string): string => (process.platform === "win32" ? join(path).toLowerCase() : path);
  const saved = new Map(Object.entries(readOwn("trust.json")).map(([path, trusts]) => [key(path), trusts]));
  const decisions = ancestors(attempt(() => realpathSync(folder)) ?? folder).map((path) => saved.get(key(path)));
  return decisions.find((one) => typeof one === "boolean") ?? readOwn("settings.json").defaultProjectTrust === "always";
}
