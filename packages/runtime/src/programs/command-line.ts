import { existsSync } from "node:fs";
import { basename, resolve } from "node:path";
import { findProgram, isFile } from "@kit/shared";

const PROJECT_DIR = "${CLAUDE_PROJECT_DIR}";

/** Where a command hook runs. */
export interface CommandPlace {
  /** The folder of its JSON file. */
  folder: string;
  projectDir: string;
  /** Default: `projectDir`. */
  cwd?: string;
  /** The user's own hook must not run a program that some project put in its way. */
  usersOwn: boolean;
}

/** A command as it is run: with the project's folder filled in, and its program and scripts found. */
export function resolveCommand(command: readonly string[], place: CommandPlace): string[] {
  const { folder, projectDir, cwd = projectDir, usersOwn } = place;
  return command.map((argument, index) => {
    // The shell reads the variable itself. Pasted in, a folder's name could become code.
    if (isShellScript(command, index)) return argument;
    if (argument.includes(PROJECT_DIR)) return argument.replaceAll(PROJECT_DIR, () => projectDir);
    if (argument.startsWith("./") && isFile(resolve(folder, argument))) return resolve(folder, argument);
    if (index === 0 && basename(argument) === argument)
      return findProgram(argument, usersOwn ? undefined : cwd) ?? argument;
    // A worktree lacks the scripts that are not committed.
    const isScript = index < 2 || argument.includes(".claude/");
    const borrowed = isScript && isFile(resolve(projectDir, argument)) && !existsSync(resolve(cwd, argument));
    return borrowed ? resolve(projectDir, argument) : argument;
  });
}

/** Whether an argument is what a shell's `-c` runs. The shell may stand behind a wrapper, such as `env`. */
export function isShellScript(command: readonly string[], index: number): boolean {
  const before = command.slice(0, index);
  const shell = before.findIndex((word) => /(?:^|[\\/])(?:a|ba|c|da|fi|k|mk|tc|z)?sh(?:\.exe)?$/.test(word));
  const options = before.slice(shell + 1);
  const isOption = (word: string, at: number): boolean =>
    /^[-+]/.test(word) || /^[-+]\w*[oO]$|^--(?:rc|init-)file$/.test(options[at - 1] ?? "");
  return shell >= 0 && options.every(isOption) && options.some((word) => /^-[a-z]*c[a-z]*$|^--command$/i.test(word));
}
