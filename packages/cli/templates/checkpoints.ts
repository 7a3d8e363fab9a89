import { PROTECTED_FILES } from "@kit/effects";
import { defineHook, excerpt, warn } from "@kit/runtime";

const WHY = { large: "too large", unreadable: "unreadable", ignored: "ignored until now" };

export default defineHook({
  description: "Keep what files held before each turn, secrets included, for kit undo",
  on: "PostToolUse",
  // kit keeps the content before each call. If protect-files is installed, its patterns take the place of these.
  watches: { keep: true, patterns: PROTECTED_FILES },
  accepts: {},
  run(_event, { changes }) {
    const lost = changes.flatMap(({ path, undo }) => (undo && undo !== "kept" ? `${path} (${WHY[undo]})` : []));
    if (lost.length > 0)
      return warn(
        `kit: these files changed, and no checkpoint has them, so kit undo will not restore them:\n${excerpt(lost.join("\n"))}`,
      );
  },
});
