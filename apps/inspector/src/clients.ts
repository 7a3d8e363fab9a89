import { getJson } from "./api.ts";

let titles: Record<string, string> = {};

/** If the server does not answer, clients are shown by name, and each view reports the error itself. */
export async function loadClientTitles(): Promise<void> {
  titles = await getJson<typeof titles>("/api/clients").catch(() => ({}));
}

export function clientTitle(name: string): string {
  return Object.hasOwn(titles, name) ? titles[name]! : name;
}
