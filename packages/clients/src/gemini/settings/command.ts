import type { Scope } from "@kit/types/config";
import { projectCommand, rewriteShells, userCommand } from "../../common/settings/command.ts";

const FAILED = "kit could not run its hooks. Run: kit doctor";

/** The command of kit's entry. With `holds`, any failure becomes the one that Gemini obeys: exit code 2 with a reason. */
export function commandFor(event: string, scope: Scope, holds: boolean): string {
  const command =
    scope === "user"
      ? userCommand("gemini", event)
      : projectCommand("gemini", event, "GEMINI_PROJECT_DIR", "${GEMINI_PROJECT_DIR-$PWD}");
  return rewriteShells(command, ({ powershell, sh }) => {
    // Gemini replaces `$d` and `${d:-…}` from its own environment before the shell sees them. It leaves `${d-}` alone.
    const safe = sh.replaceAll(/\$([a-z])\b/g, "${$1-}");
    if (!holds) return { powershell, sh: safe };
    return {
      powershell: `try{${powershell}}finally{if($LASTEXITCODE-ne0){[Console]::Error.Write("${FAILED}");exit 2}}`,
      sh: `trap '[ $? = 0 ]||{ echo ${FAILED}>&2;exit 2;}' 0;${safe}`,
    };
  });
}
