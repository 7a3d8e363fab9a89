export {
  assistantLineSchema,
  contentBlockSchema,
  subagentMetaSchema,
  systemLineSchema,
  transcriptLineSchema,
  userLineSchema,
} from "./claude-code/transcript.ts";
export type {
  AssistantLine,
  ContentBlock,
  MessageLine,
  SubagentMeta,
  SystemLine,
  TranscriptLine,
  UserLine,
} from "./claude-code/transcript.ts";
export { rolloutLineSchema } from "./codex/rollout.ts";
export type { RolloutLine } from "./codex/rollout.ts";
