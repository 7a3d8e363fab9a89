import { messageOf, readText } from "@kit/shared";
import type { SettingsFault, SettingsFormat } from "./settings-format.ts";

/** What the installed client says of a file, or why it could not be asked. */
export interface Answer {
  said?: SettingsFault[];
  unasked?: string;
}

/** `path` must hold a JSON object, or be blank. */
export async function askClient(format: SettingsFormat, path: string, projectDir: string): Promise<Answer> {
  try {
    const text = readText(path) ?? "";
    return { said: await format.ask(text.trim() ? text : "{}", projectDir) };
  } catch (error) {
    return {
      unasked: `${format.client.label} could not be asked which settings it drops (${messageOf(error)}), so only kit's own checks were made.`,
    };
  }
}

/**
 * kit's own findings and the client's together, each once. The client decides whether the file is dropped. Where both
 * name a place, kit's words are kept.
 */
export function mergeFaults(
  own: readonly SettingsFault[],
  said: readonly SettingsFault[] | undefined,
): SettingsFault[] {
  if (!said) return [...own];
  const agree = (a: SettingsFault, b: SettingsFault): boolean =>
    !a.dropsFile === !b.dropsFile && (isWithin(a.place, b.place) || isWithin(b.place, a.place));
  const kept = own.filter((one) => !one.dropsFile || said.some((other) => agree(one, other)));
  return [...kept, ...said.filter((other) => !kept.some((one) => agree(one, other)))];
}

function isWithin(place: string, outer: string): boolean {
  return outer === "" || place === outer || place.startsWith(`${outer}.`) || place.startsWith(`${outer}[`);
}
