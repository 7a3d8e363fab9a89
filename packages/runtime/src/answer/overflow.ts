import { writeFileSync } from "node:fs";
import { inPrivateFolder, kitHome, pruneDaily, shortHash } from "@kit/shared";

/** Keeps, for this user alone, what did not fit in a reply. The same text always goes to the same file. */
export function saveOverflow(text: string): string | undefined {
  try {
    const path = kitHome("state", `reply-${shortHash(text)}.txt`);
    inPrivateFolder(path, (file) => writeFileSync(file, text, { mode: 0o600 }));
    pruneDaily();
    return path;
  } catch {
    // A full disk must not cost the reply.
    return undefined;
  }
}
