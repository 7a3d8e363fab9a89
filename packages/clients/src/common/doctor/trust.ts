import { KitError, messageOf } from "@kit/shared";
import { fault, type Finding, inFile, type Remark } from "./finding.ts";

/** `untrusted` for the file at `path`, unless `isTrusted`. That throws at a file it cannot read, which is then the finding. */
export function trustFindings(path: string, label: string, isTrusted: () => boolean, untrusted: Remark): Finding[] {
  try {
    return isTrusted() ? [] : inFile(path, untrusted);
  } catch (error) {
    const problem = `kit cannot tell whether ${label} trusts this folder. If it does not, it skips the project's hooks.`;
    return inFile((error instanceof KitError && error.file) || path, fault("trust", problem, messageOf(error)));
  }
}
