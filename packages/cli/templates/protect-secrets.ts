import { fileReads, findSecretRead, READ_TOOLS, SHELL_TOOLS } from "@kit/effects";
import { ask, defineHook, deny } from "@kit/runtime";

const HARMS: Record<string, string> = { printed: "show", sent: "upload", staged: "add to git" };

export default defineHook({
  description: "Keep secret files out of the conversation, uploads and git",
  on: ["PreToolUse", "PreSkillShellCommand"],
  tools: [...READ_TOOLS, ...SHELL_TOOLS],
  run(event) {
    const found = findSecretRead(fileReads(event).filter(({ fate }) => fate in HARMS));
    if (found?.unsure) return ask(`${found.path} is too big to check for secret files. Name a smaller folder.`);
    return found && deny(`This would ${HARMS[found.read.fate]} ${found.path}, which holds secrets.`);
  },
});
