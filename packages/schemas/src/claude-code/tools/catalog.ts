import { z } from "zod";
import { anyObject } from "../../building.ts";
import { exact } from "../../exact.ts";
import type { ToolSchemas } from "./common.ts";
import { agentTools } from "./agents.ts";
import { artifactTools } from "./artifact.ts";
import { fileTools } from "./files.ts";
import { mcpTools } from "./mcp.ts";
import { planningTools } from "./planning.ts";
import { projectTools } from "./projects.ts";
import { schedulingTools } from "./scheduling.ts";
import { searchTools } from "./search.ts";
import { shellTools } from "./shell.ts";
import { userTools } from "./user.ts";

/** Schemas for the `input` and `response` of each built-in tool. They keep unknown fields. */
export const toolSchemas: ToolSchemas = {
  ...agentTools,
  ...artifactTools,
  ...fileTools,
  ...mcpTools,
  ...planningTools,
  ...projectTools,
  ...schedulingTools,
  ...searchTools,
  ...shellTools,
  ...userTools,
  // Claude Code does not publish the shapes of these.
  ClaudeDesign: { input: exact(anyObject), response: exact(z.unknown()) },
  EndConversation: { input: exact(anyObject), response: exact(z.unknown()) },
  ListAgents: { input: exact(anyObject), response: exact(z.unknown()) },
  LSP: { input: exact(anyObject), response: exact(z.unknown()) },
  SendFeedback: { input: exact(anyObject), response: exact(z.unknown()) },
  SendMessage: { input: exact(anyObject), response: exact(z.unknown()) },
  SendUserFile: { input: exact(anyObject), response: exact(z.unknown()) },
  SendUserMessage: { input: exact(anyObject), response: exact(z.unknown()) },
  SetGoal: { input: exact(anyObject), response: exact(z.unknown()) },
  ShareOnboardingGuide: { input: exact(anyObject), response: exact(z.unknown()) },
  SubagentHandback: { input: exact(anyObject), response: exact(z.unknown()) },
  WaitForMcpServers: { input: exact(anyObject), response: exact(z.unknown()) },
};
