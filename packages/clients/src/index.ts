export type { CLAUDE_CODE_EVENTS } from "./claude-code/wire/events.ts";
export type { CODEX_EVENTS } from "./codex/wire/events.ts";
export { knownFields, readNativeOutput } from "./common/wire/native-output.ts";
export { answerOnOldNode, isOldNode, oldNodeMessage } from "./common/wire/old-node.ts";
export { clientReplies, refusalIn } from "./common/wire/printed-replies.ts";
export { type Decision, type Outcome, outcomeOf, type Verdict, verdictOf } from "./common/wire/verdict.ts";
export {
  type CallOutcome,
  canRefuse,
  type Client,
  type EventSpec,
  eventSpec,
  type Payload,
  type TextField,
  type TextLimit,
  type Verb,
} from "./contract.ts";
export { allEventNames, CLIENTS, DEFAULT_CLIENT, detectClient, getClient } from "./lookup.ts";
