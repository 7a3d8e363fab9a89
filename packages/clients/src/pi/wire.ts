import { toolRegex } from "../common/wire/mcp-names.ts";
import { shimReply } from "../common/wire/shim-reply.ts";
import { type Client, eventSpec } from "../contract.ts";
import { profile } from "./profile.ts";
import { decode } from "./wire/decode.ts";
import { isAliasOf, plainNames, toolName } from "./wire/mcp-names.ts";
import { editsOf, toPiCall } from "./wire/tools.ts";

const UNPAIRED = "kit: a hook's rewrite of this edit has lost its edit_separator. Make one replacement in each call.";

export const wire: Client = {
  ...profile,
  translations: {
    PreToolUse: {
      ask: "Asks where pi has a UI. Anywhere else it denies, and says that approval is needed",
      preapprove: "Grants nothing: pi has no prompt of its own",
      addContext: "Sent with the call's result",
    },
    PostToolUse: { block: "Sent as context, so that the model keeps the tool's result" },
    PostToolUseFailure: { block: "Sent as context" },
    UserPromptSubmit: { halt: "Drops the prompt" },
  },
  fields: { suppressOutput: "boolean" },
  namesNoTurns: true,
  isAttended: ({ has_ui }) => Boolean(has_ui),
  toolName,
  toolRegex,
  plainNames,
  isAliasOf,
  textLimits: () => [],
  decode,
  encode({ hook_event_name: event, tool_name = "", has_ui }, verdict) {
    const spec = { ...eventSpec(profile, event), ...(!has_ui && { asks: undefined }) };
    if (verdict.input && tool_name === "Edit" && !editsOf(verdict.input))
      return shimReply(spec, { ...verdict, decision: "deny", reasons: [...verdict.reasons, UNPAIRED] });
    const input = verdict.input && toPiCall({ tool_name, tool_input: verdict.input }).input;
    return shimReply(spec, { ...verdict, input });
  },
};
