import { z } from "zod";
import { anyObject } from "../../building.ts";
import { exactTools, type ToolSchemas } from "./common.ts";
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

/** For a tool whose shapes Claude Code does not publish. */
const unpublished = { input: anyObject, response: z.unknown() };

/** Schemas for the `input` and `response` of each built-in tool. They keep unknown fields. */
export const toolSchemas: ToolSchemas = exactTools({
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
  ClaudeDesign: unpublished,
  EndConversation: unpublished,
  ListAgents: unpublished,
  LSP: unpublished,
  SendFeedback: unpublished,
  SendMessage: unpublished,
  SendUserFile: unpublished,
  SendUserMessage: unpublished,
  SetGoal: unpublished,
  ShareOnboardingGuide: unpublished,
  SubagentHandback: unpublished,
  WaitForMcpServers: unpublished,
});
