import { existsSync } from "node:fs";
import { resolve } from "node:path";
import { attempt, isWindows } from "@kit/shared";
import { withHome } from "../paths.ts";

/** The file that a write means. A leading `@` is part of the name. */
export function writtenPath(given: string, cwd: string): string {
  if (given.startsWith("file://"))
    return attempt(() => process.getBuiltinModule("node:url").fileURLToPath(given)) ?? given;
  const path = isWindows ? given.replace(/^\/(?:mnt\/|cygdrive\/)?([a-z])(?:\/|$)/i, "$1:/") : given;
  return resolve(cwd, withHome(path));
}

/** The file that any other tool means. Where there is none, pi tries the spellings that macOS gives to names. */
export function foundPath(given: string, cwd: string): string {
  const plain = given.startsWith("file://") ? writtenPath(given, cwd) : given;
  const spellings = [plain, plain.replaceAll(/[\u00A0\u2000-\u200A\u202F\u205F\u3000]/g, " ")].flatMap((path) => {
    const forms = [path, path.normalize("NFD")];
    const curled = forms.map((form) => form.replaceAll("'", "\u2019"));
    return [path, path.replaceAll(/ (?=[AP]M\.)/gi, "\u202F"), ...forms, ...curled];
  });
  const [first = "", ...others] = [...new Set(spellings)].map((path) => writtenPath(path, cwd));
  return (others.length > 0 && [first, ...others].find(existsSync)) || first;
}
