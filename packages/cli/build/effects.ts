// `@kit/effects` as hooks get it. The build adds a getter for each name in `file-effects.ts`, so that a hook which only
// judges commands does not pay to load the rest.
import { parseShell } from "../../effects/src/about-commands.ts";

export * from "../../effects/src/about-commands.ts";

/** Run once, before the code cache is saved, which holds only code that has run. */
export function warmUp(): void {
  parseShell(`cd src && git log -1 2>&1 | head -5; grep -n "a $x" b >out || echo "$(cat 'a')"`, { cwd: "/absent" });
}
