import { z } from "zod";
import { anyObject, delegate } from "../building.ts";

/** Any line of a Claude Code transcript. Each version of the client adds types and fields. */
export interface TranscriptLine {
  type: string;
  [field: string]: unknown;
}

/** One part of a message. Which fields it has depends on `type`. */
export interface ContentBlock {
  type: string;
  /** Of `text`. */
  text?: string;
  /** Of `tool_use`, as are `name` and `input`. */
  id?: string;
  name?: string;
  input?: unknown;
  /** Of `tool_result`, as are `content` and `is_error`. */
  tool_use_id?: string;
  content?: unknown;
  is_error?: boolean | null;
  [field: string]: unknown;
}

interface ConversationLine extends TranscriptLine {
  uuid?: string;
  parentUuid?: string | null;
  sessionId?: string;
  timestamp?: string;
  cwd?: string;
  /** The line is a subagent's. */
  isSidechain?: boolean;
  agentId?: string;
}

/** A prompt, text that the client added, or the result of a call. */
export interface UserLine extends ConversationLine {
  type: "user";
  message: { content: string | ContentBlock[]; [field: string]: unknown };
  /** The tool's own response, or an error's text. A subagent's successful calls have none. */
  toolUseResult?: unknown;
}

/** One block of a reply. The lines of a reply share `message.id`, and each repeats its usage. */
export interface AssistantLine extends ConversationLine {
  type: "assistant";
  message: {
    id?: string;
    model?: string;
    content: string | ContentBlock[];
    usage?: Record<string, unknown> | null;
    [field: string]: unknown;
  };
}

/** A note from the client, such as a turn's duration or a compaction. */
export interface SystemLine extends ConversationLine {
  type: "system";
  subtype?: string;
}

export type MessageLine = UserLine | AssistantLine | SystemLine;

/** The `agent-<id>.meta.json` beside a subagent's transcript. */
export interface SubagentMeta {
  agentType?: string;
  description?: string;
  /** The call that started the subagent. */
  toolUseId?: string;
  [field: string]: unknown;
}

const text = z.string().optional();

export const contentBlockSchema: z.ZodType<ContentBlock> = z.looseObject({
  type: z.string(),
  text,
  id: text,
  name: text,
  tool_use_id: text,
  is_error: z.boolean().nullish(),
});

const content = z.union([z.string(), z.array(contentBlockSchema)]);
const conversation = {
  uuid: text,
  parentUuid: z.string().nullish(),
  sessionId: text,
  timestamp: text,
  cwd: text,
  isSidechain: z.boolean().optional(),
  agentId: text,
};

export const userLineSchema: z.ZodType<UserLine> = z.looseObject({
  ...conversation,
  type: z.literal("user"),
  message: z.looseObject({ content }),
});

export const assistantLineSchema: z.ZodType<AssistantLine> = z.looseObject({
  ...conversation,
  type: z.literal("assistant"),
  message: z.looseObject({ id: text, model: text, content, usage: anyObject.nullish() }),
});

export const systemLineSchema: z.ZodType<SystemLine> = z.looseObject({
  ...conversation,
  type: z.literal("system"),
  subtype: text,
});

const MESSAGES = new Map<string, z.ZodType>([
  ["user", userLineSchema],
  ["assistant", assistantLineSchema],
  ["system", systemLineSchema],
]);

/** Checks a message by its type, and accepts a line of any other type as it is. */
export const transcriptLineSchema: z.ZodType<TranscriptLine> = z
  .looseObject({ type: z.string() })
  .superRefine((line, context) => {
    const schema = MESSAGES.get(line.type);
    if (schema) delegate(context, schema, line);
  });

export const subagentMetaSchema: z.ZodType<SubagentMeta> = z.looseObject({
  agentType: text,
  description: text,
  toolUseId: text,
});
