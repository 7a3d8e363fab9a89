import { homeDir, slashed } from "@kit/shared";

/** Node cannot name a folder that has been deleted, but the shell remembers it. */
export function workingDir(): string {
  try {
    return slashed(process.cwd());
  } catch {
    return process.env.PWD?.startsWith("/") ? process.env.PWD : homeDir();
  }
}
