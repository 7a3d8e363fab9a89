import type { Importer } from "../../common/settings/contract.ts";
import { removeHandlers } from "../../common/settings/groups.ts";
import { type Dialect, readHandWritten } from "../../common/settings/hand-written.ts";
import { canRefuse, eventSpec } from "../../contract.ts";
import { wire as client } from "../wire.ts";

const SECONDS: Record<string, number> = { UserPromptSubmit: 30, MessageDisplay: 10, SessionEnd: 1.5 };
/** The client's `onFailure` does nothing on these. */
const ALWAYS_OPEN = ["Stop", "SubagentStop", "TaskCompleted", "TeammateIdle"];
const OWN_MATCHING = "the client matches this event by rules of its own";

const dialect: Dialect = {
  client,
  shell: "/bin/sh",
  fields: ["args", "shell"],
  keptEvents: {
    PreCompact: "what it prints becomes instructions for the summary, which kit cannot pass on",
    WorktreeCreate: "it makes the worktree in git's place, so the client must see its own output and exit code",
    WorktreeRemove: "it removes the worktree in git's place, so the client must see its own exit code",
    FileChanged: "its matcher is the client's list of files to watch",
    PreSkillShellCommand: OWN_MATCHING,
    PreModelSwitch: OWN_MATCHING,
    PostModelSwitch: OWN_MATCHING,
  },
  defaultTimeout: (event) => SECONDS[event] ?? 600,
  isList: (matcher) => /^[\w|, -]+$/.test(matcher),
  alias: { tool: "Agent", names: ["Task"] },
};

export const importer: Importer = {
  read(handler, content) {
    const read = readHandWritten(handler, content, dialect);
    if (typeof read === "string") return read;
    const canHold = !read.async && !ALWAYS_OPEN.includes(handler.event) && canRefuse(eventSpec(client, handler.event));
    return canHold ? read : { ...read, onFailure: "continue" };
  },
  remove: removeHandlers,
};
