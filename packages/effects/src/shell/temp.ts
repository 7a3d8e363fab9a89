/** `$TMPDIR` as the shell has it, or `/tmp` if it is unset. `os.tmpdir()` would load `node:os` on the hook path. */
export function tempFolder(): string {
  return process.env.TMPDIR?.replace(/(?<=.)\/$/, "") ?? "/tmp";
}
