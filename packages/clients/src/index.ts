export type { CLAUDE_CODE_EVENTS } from "./claude-code/wire/events.ts";
export type { CODEX_EVENTS } from "./codex/wire/events.ts";
export { knownFields, mergeNativeFields, readNativeOutput } from "./common/wire/native-output.ts";
export { isOldNode, oldNodeMessage } from "./common/wire/node-version.ts";
export { answerOnOldNode } from "./common/wire/old-node.ts";
export { clientReplies, refusalIn } from "./common/wire/printed-replies.ts";
export { STOP_NOW, textOfReply } from "./common/wire/reply-parts.ts";
export { entrySeconds } from "./common/wire/timeouts.ts";
export { type Decision, type Outcome, outcomeOf, type Verdict, verdictOf } from "./common/wire/verdict.ts";
export {
  appliesTo,
  type CallOutcome,
  canAsk,
  canRefuse,
  type Client,
  CONTEXT_MARK,
  CONTEXT_ONLY_VARIABLE,
  entryName,
  type EventSpec,
  eventSpec,
  type OwnHooks,
  type Payload,
  type Reply,
  type TextField,
  type TextLimit,
  type Verb,
} from "./contract.ts";
export { adviceOnUnknownClient, allEventNames, CLIENTS, DEFAULT_CLIENT, detectClient, getClient } from "./lookup.ts";
export { settleClientFolders } from "./folder-variables.ts";
