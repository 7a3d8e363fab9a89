import { ask } from "./connection.ts";

let titles: Record<string, string> = {};

/** If the server does not answer, clients are shown by name. */
export async function loadClientTitles(): Promise<void> {
  const answer = await ask("/api/clients");
  if (answer?.ok) titles = JSON.parse(answer.text) as typeof titles;
}

export function clientTitle(name: string): string {
  return Object.hasOwn(titles, name) ? titles[name]! : name;
}

export function clientNames(): string[] {
  return Object.keys(titles);
}
