import { splitPatch } from "../common/wire/patches.ts";
import { shimReply } from "../common/wire/shim-reply.ts";
import { type Client, eventSpec } from "../contract.ts";
import { profile } from "./profile.ts";
import { decode } from "./wire/decode.ts";
import { plainNames, toolName } from "./wire/mcp-names.ts";
import { toOpenCodeCall } from "./wire/tools.ts";

const GO_ON = "Sent as a new prompt. `opencode run` has ended by then, so it prints the reason and exits with 1";

export const wire: Client = {
  ...profile,
  translations: {
    PreToolUse: {
      ask: "Denies, and says that approval is needed",
      addContext: "Sent with the call's result",
      preapprove: "Answers OpenCode's prompt, if it shows one. `opencode run` refuses first",
    },
    PermissionRequest: { preapprove: "Answers the prompt. `opencode run` refuses first" },
    PostToolUse: { block: "Sent as context, so that the model keeps the tool's result" },
    UserPromptSubmit: { halt: "Drops the prompt" },
    Stop: { block: GO_ON, addContext: GO_ON },
  },
  fields: { suppressOutput: "boolean" },
  addsUpEntries: true,
  omitsResults: true,
  namesNoTurns: true,
  toolName,
  plainNames,
  splitPatch,
  textLimits: () => [],
  decode,
  encode({ hook_event_name: event, tool_name = "", workdir }, verdict) {
    const call = verdict.input && toOpenCodeCall({ tool_name, tool_input: verdict.input });
    // The hooks judged the command in this folder, so a rewrite cannot move it.
    const input = call?.name === "bash" ? { ...call.input, workdir } : call?.input;
    return shimReply(eventSpec(profile, event), { ...verdict, input });
  },
};
