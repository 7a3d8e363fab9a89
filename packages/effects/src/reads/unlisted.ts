import type { ShellCommand, ShellWord } from "../shell/types.ts";
import { dropStart } from "../shell/word.ts";
import { type Intake, stdin } from "./intake.ts";

/** Options whose file configures a program. */
const SETTINGS = "env key cert identity config credential secret netrc token password".split(" ");
const isSettingFlag = (flag: string): boolean => flag.startsWith("-") && SETTINGS.some((word) => flag.includes(word));

/** Any argument that names a file may be read, and so may stdin. */
export function unlisted({ words, args }: ShellCommand): Intake[] {
  const settings: ShellWord[] = [];
  const others: ShellWord[] = [];
  for (const [at, word] of words.entries()) {
    const before = args[at - 1] ?? "";
    const isFlag = word.text.startsWith("-");
    if (isFlag && !word.text.includes("=")) continue;
    const isSetting = isFlag
      ? isSettingFlag(word.text.slice(0, word.text.indexOf("=")))
      : isSettingFlag(before) && !before.includes("=");
    (isSetting ? settings : others).push(isFlag ? dropStart(word, word.text.indexOf("=") + 1) : word);
  }
  return [
    { files: settings, goes: "used", ifExists: true },
    { files: [...others, ...stdin()], goes: "unknown", ifExists: true },
  ];
}
