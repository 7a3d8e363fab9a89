import { type Client, eventSpec, type TextLimit } from "../contract.ts";
import { decodePayload } from "../common/wire/reply-parts.ts";
import { profile } from "./profile.ts";
import { encode } from "./wire/encode.ts";
import { CLAUDE_CODE_EVENTS } from "./wire/events.ts";
import { ownHooks } from "./wire/own-hooks.ts";
import { fileFor, marksOf, outcomeIn } from "./wire/results.ts";

const TEXT_LIMITS: readonly TextLimit[] = [
  { fields: ["contexts"], most: 10_000, unit: "characters" },
  { fields: ["warnings"], most: 10_000, unit: "characters" },
  { fields: ["reasons"], most: 50_000, unit: "characters" },
];

const UNSHOWN = { warn: "Goes to the run log only" };
const SET_APART = { warn: "Not shown in the main conversation" };

export const wire: Client = {
  ...profile,
  translations: {
    PreSkillShellCommand: { ask: "Denies, and says that approval is needed", halt: "Denies; the turn goes on" },
    PermissionRequest: { rewrite: "Only together with preapprove()" },
    PostToolBatch: { block: "Ends the turn" },
    PermissionDenied: UNSHOWN,
    Setup: { addContext: "Not sent", ...UNSHOWN },
    Notification: { addContext: "Not sent", ...UNSHOWN },
    SessionEnd: UNSHOWN,
    StopFailure: UNSHOWN,
    Interrupt: UNSHOWN,
    MessageDisplay: UNSHOWN,
    SubagentStart: SET_APART,
    SubagentStop: SET_APART,
    TeammateIdle: SET_APART,
    TaskCreated: UNSHOWN,
    TaskCompleted: UNSHOWN,
    Elicitation: UNSHOWN,
    ElicitationResult: UNSHOWN,
    ConfigChange: UNSHOWN,
    InstructionsLoaded: UNSHOWN,
    WorktreeRemove: UNSHOWN,
    PreModelSwitch: { warn: "The model sees it too" },
    DirectoryAdded: { warn: "Only the model sees it" },
  },
  fields: { suppressOutput: "boolean", terminalSequence: "string" },
  projectDirVariable: "CLAUDE_PROJECT_DIR",
  ownHooks,
  toolName: (name) => (name.startsWith("mcp__") ? name.replaceAll(/[^\w-]/g, "_") : name),
  textLimits: () => TEXT_LIMITS,
  results: { fileFor, outcomeIn, marksOf },
  decode: (payload) => decodePayload(payload, CLAUDE_CODE_EVENTS),
  encode: (event, verdict) => encode(event, eventSpec(wire, event.hook_event_name), verdict),
};
