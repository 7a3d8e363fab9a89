import type { ClientName } from "@kit/types/config";
import { CLIENT_LIST } from "../list.ts";

declare global {
  interface ImportMeta {
    /** The bundler turns this into one import for each file that matches, keyed by its path. */
    glob<Part>(pattern: string, options: { eager: true; import: string }): Record<string, Part>;
  }
}

/** One part of each client that has it, in the list's order. `found` is from `import.meta.glob`. */
export function gather<Part>(found: Record<string, Part>): ReadonlyMap<ClientName, Part> {
  const byFolder = new Map(Object.entries(found).map(([path, part]) => [path.split("/").at(-2), part]));
  const names = Object.keys(CLIENT_LIST) as ClientName[];
  return new Map(names.flatMap((name) => (byFolder.has(name) ? [[name, byFolder.get(name) as Part]] : [])));
}
