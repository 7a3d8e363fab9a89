import type { Settings, SettingsFault } from "@kit/clients/settings";
import { messageOf, readText } from "@kit/shared";
import { findClient } from "./find-client.ts";

/** What the installed client rejects in a file, or why it could not be asked. */
export interface ClientAnswer {
  rejected?: SettingsFault[];
  whyNotAsked?: string;
}

/** `path` must hold a JSON object, or be blank. */
export async function askClient(
  { client, program }: Settings,
  path: string,
  projectDir: string,
): Promise<ClientAnswer> {
  if (!program) return {};
  try {
    const installed = findClient(program.name, projectDir);
    if (!installed) throw new Error(`${program.name} is not on PATH`);
    const text = readText(path) ?? "";
    return { rejected: await program.ask(installed, text.trim() ? text : "{}") };
  } catch (error) {
    return {
      whyNotAsked: `${client.label} could not be asked which settings it drops (${messageOf(error)}), so only kit's own checks were made.`,
    };
  }
}

/**
 * The faults that kit finds in a parsed file and those that the client `rejected`, each once. The client decides whether
 * the file is dropped. Where both name a place, kit's words are kept.
 */
export function faultsIn(
  settings: Settings,
  content: Record<string, unknown>,
  rejected: readonly SettingsFault[] | undefined,
): SettingsFault[] {
  const own = settings.faults?.(content) ?? [];
  if (!rejected) return own;
  const agree = (a: SettingsFault, b: SettingsFault): boolean =>
    !a.dropsFile === !b.dropsFile && (isWithin(a.place, b.place) || isWithin(b.place, a.place));
  const kept = own.filter((one) => !one.dropsFile || rejected.some((other) => agree(one, other)));
  return [...kept, ...rejected.filter((other) => !kept.some((one) => agree(one, other)))];
}

function isWithin(place: string, outer: string): boolean {
  return outer === "" || place === outer || place.startsWith(`${outer}.`) || place.startsWith(`${outer}[`);
}
