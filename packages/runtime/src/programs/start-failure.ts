import { existsSync } from "node:fs";
import { basename, resolve } from "node:path";
import { codeOf, isWindows, readText } from "@kit/shared";

/** Puts the system's reasons for not starting a program into words. Unset for any other error. */
export function whyNotStarted(error: unknown, program: string, cwd = "."): string | undefined {
  switch (codeOf(error)) {
    case "EACCES":
      return `${program} is not executable. Run chmod +x on it`;
    case "E2BIG":
    case "ENAMETOOLONG":
      return `the arguments for ${program} are longer than the system allows. Pass fewer, or use its stdin`;
    case "ENOENT": {
      if (!existsSync(cwd)) return `${program} cannot run in ${cwd}, which does not exist`;
      const shebang = basename(program) !== program && /^#![^\n]*/.exec(readText(resolve(cwd, program)) ?? "")?.[0];
      if (!shebang) return `the program "${program}" was not found. Install it, or correct the command`;
      return shebang.endsWith("\r") && !isWindows
        ? `${program} has Windows line ends. Save it with LF`
        : `the interpreter that ${program} names in its first line was not found. Install it`;
    }
    default:
      return undefined;
  }
}
