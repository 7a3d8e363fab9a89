// Where the reader of PowerShell and cmd.exe joins the reader of Bash.
import type { Analysis, channelOf, Scope } from "./analysis.ts";
import type { toStream } from "./expand.ts";
import type { fileKey, recordWrite, redirected } from "./redirects.ts";
import type { Outcome, State } from "./state.ts";
import type { ShellCommand, ShellRedirect, ShellWord } from "./types.ts";

/** What it borrows. It is a bundle of its own, in which an import of these would be a second copy. */
export interface Host {
  run(analysis: Analysis, words: ShellWord[], redirects: ShellRedirect[], state: State, scope: Scope): Outcome;
  channelOf: typeof channelOf;
  fileKey: typeof fileKey;
  recordWrite: typeof recordWrite;
  redirected: typeof redirected;
  toStream: typeof toStream;
}

export interface Reader {
  /** Follows a line of PowerShell. */
  line(host: Host, analysis: Analysis, line: string, state: State, scope: Scope): void;
  /** Follows one of {@link WINDOWS_PROGRAMS}. True if that has listed the commands that print its output. */
  program(host: Host, analysis: Analysis, program: string, command: ShellCommand, state: State, scope: Scope): boolean;
}

export const WINDOWS_PROGRAMS: RegExp =
  /^(?:cmd|powershell|pwsh|wsl|robocopy|xcopy|findstr|format|diskpart|cipher|vssadmin|wbadmin|wmic|bcdedit|reg|icacls|takeown)$/;

let loaded: { windowsReader: Reader } | undefined;

/** The reader, loaded on first use. The CLI's build rewrites this call. */
export function windowsReader(): Reader {
  loaded ??= process.getBuiltinModule("node:module").createRequire(import.meta.url)("@kit/effects/powershell") as {
    windowsReader: Reader;
  };
  return loaded.windowsReader;
}
