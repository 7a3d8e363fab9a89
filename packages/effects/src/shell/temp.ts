/** This user's temp folder, without loading `node:os` on the hook path. */
export function tempFolder(): string {
  return process.env.TMPDIR?.replace(/(?<=.)\/$/, "") || "/tmp";
}
