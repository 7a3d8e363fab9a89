import { writeFileSync } from "node:fs";
import { join } from "node:path";
import type { ClientProgram, SettingsFault } from "../../common/settings/contract.ts";
import { inScratchFolder } from "../../common/settings/scratch-folder.ts";
import { askCodex } from "./app-server.ts";

/** Asks whether Codex can read a `hooks.json`. It gets a copy in an empty home, since it reads none in an untrusted project. */
export function askAboutFile(codex: ClientProgram, text: string): Promise<SettingsFault[]> {
  return inScratchFolder(async (home) => {
    const copy = join(home, "hooks.json");
    writeFileSync(copy, text);
    const { warnings } = await askCodex(codex, home, { HOME: home, CODEX_HOME: home });
    return warnings
      .filter((warning) => warning.startsWith("failed to parse"))
      .map((warning) => `is not valid (${warning.split(`${copy}: `).at(-1)})`)
      .map((problem) => ({ place: "", problem, cure: "Correct it.", dropsFile: true }));
  });
}
