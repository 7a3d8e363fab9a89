/** `$TMPDIR` as the shell has it, or `/tmp` if it is unset. It spares the hook path `node:os`. */
export function tempFolder(): string {
  return process.env.TMPDIR?.replace(/(?<=.)\/$/, "") ?? "/tmp";
}
