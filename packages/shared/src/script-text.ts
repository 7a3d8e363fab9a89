import { basename } from "node:path";
import { KitError } from "./errors.ts";
import { expectUtf8, isFile, readText } from "./files.ts";
import { isWindows } from "./platform/system.ts";

/**
 * Refuses a script that its interpreter would misread and not say why: a shell or Node runs one in another encoding
 * with words that match nothing, and a shell takes a CR for part of a word. What its comments hold does no harm.
 */
export function expectSoundScript(interpreter: string, file: string): void {
  const [isKnown, shell] = /^(?:((?:ba|da|k|z)?sh)|node)(?:\.exe)?$/.exec(basename(interpreter)) ?? [];
  const text = isKnown && isFile(file) && readText(file);
  if (!text) return;
  expectUtf8(file, text.replaceAll(/\0|^[ \t]*[#/*].*/gm, ""));
  if (shell && !isWindows && /^.*\r|\r\n/.test(text))
    throw new KitError("config", `${file} has CRLF or CR line ends. Save it with LF.`, { file });
}
