import type * as Agents from "./agents.ts";
import type { ArtifactInput, ArtifactResponse } from "./artifact.ts";
import type * as Files from "./files.ts";
import type * as Mcp from "./mcp.ts";
import type * as Planning from "./planning.ts";
import type { ProjectsInput, ProjectsResponse } from "./projects.ts";
import type * as Scheduling from "./scheduling.ts";
import type * as Search from "./search.ts";
import type * as Shell from "./shell.ts";
import type * as User from "./user.ts";

type AnyInput = Record<string, unknown>;

/** A tool whose arguments and response Claude Code does not publish. */
type Undeclared = { input: AnyInput; response: unknown };

/** The tools that come with Claude Code. Which of them a session has depends on its platform and settings. */
export interface BuiltInTools {
  Agent: { input: Agents.AgentInput; response: Agents.AgentResponse };
  Artifact: { input: ArtifactInput; response: ArtifactResponse };
  AskUserQuestion: { input: User.AskUserQuestionInput; response: User.AskUserQuestionResponse };
  Bash: { input: Shell.BashInput; response: Shell.BashResponse };
  ClaudeDesign: Undeclared;
  CronCreate: { input: Scheduling.CronCreateInput; response: Scheduling.CronCreateResponse };
  CronDelete: { input: Scheduling.CronDeleteInput; response: Scheduling.CronDeleteResponse };
  CronList: { input: AnyInput; response: Scheduling.CronListResponse };
  Edit: { input: Files.FileEditInput; response: Files.FileEditResponse };
  EndConversation: Undeclared;
  EnterPlanMode: { input: AnyInput; response: Planning.EnterPlanModeResponse };
  EnterWorktree: { input: Agents.EnterWorktreeInput; response: Agents.EnterWorktreeResponse };
  ExitPlanMode: { input: Planning.ExitPlanModeInput; response: Planning.ExitPlanModeResponse };
  ExitWorktree: { input: Agents.ExitWorktreeInput; response: Agents.ExitWorktreeResponse };
  Glob: { input: Search.GlobInput; response: Search.GlobResponse };
  Grep: { input: Search.GrepInput; response: Search.GrepResponse };
  ListAgents: Undeclared;
  ListMcpResourcesTool: { input: Mcp.ListMcpResourcesInput; response: Mcp.ListMcpResourcesResponse };
  LSP: Undeclared;
  Monitor: { input: Shell.MonitorInput; response: Shell.MonitorResponse };
  NotebookEdit: { input: Files.NotebookEditInput; response: Files.NotebookEditResponse };
  OfferChromeSetup: { input: User.OfferChromeSetupInput; response: User.OfferChromeSetupResponse };
  PowerShell: { input: Shell.PowerShellInput; response: unknown };
  Projects: { input: ProjectsInput; response: ProjectsResponse };
  propose_skills: { input: User.ProposeSkillsInput; response: User.ProposeSkillsResponse };
  ProposeGoal: { input: Planning.ProposeGoalInput; response: Planning.ProposeGoalResponse };
  PushNotification: { input: User.PushNotificationInput; response: User.PushNotificationResponse };
  Read: { input: Files.FileReadInput; response: Files.FileReadResponse };
  ReadMcpResourceDirTool: { input: Mcp.ReadMcpResourceInput; response: Mcp.ReadMcpResourceDirResponse };
  ReadMcpResourceTool: { input: Mcp.ReadMcpResourceInput; response: Mcp.ReadMcpResourceResponse };
  ReadNotifications: { input: AnyInput; response: User.ReadNotificationsResponse };
  RefreshMcpTools: { input: Mcp.RefreshMcpToolsInput; response: Mcp.RefreshMcpToolsResponse };
  RemoteTrigger: { input: Scheduling.RemoteTriggerInput; response: Scheduling.RemoteTriggerResponse };
  ReportFindings: { input: User.ReportFindingsInput; response: User.ReportFindingsResponse };
  ScheduleWakeup: { input: Scheduling.ScheduleWakeupInput; response: Scheduling.ScheduleWakeupResponse };
  SendFeedback: Undeclared;
  SendMessage: Undeclared;
  SendUserFile: Undeclared;
  SendUserMessage: Undeclared;
  SetGoal: Undeclared;
  ShareOnboardingGuide: Undeclared;
  ShowOnboardingRolePicker: { input: AnyInput; response: User.ShowOnboardingRolePickerResponse };
  Skill: { input: Agents.SkillInput; response: Agents.SkillResponse };
  SubagentHandback: Undeclared;
  TaskCreate: { input: Planning.TaskCreateInput; response: Planning.TaskCreateResponse };
  TaskGet: { input: Planning.TaskGetInput; response: Planning.TaskGetResponse };
  TaskList: { input: AnyInput; response: Planning.TaskListResponse };
  TaskStop: { input: Shell.TaskStopInput; response: Shell.TaskStopResponse };
  TaskUpdate: { input: Planning.TaskUpdateInput; response: Planning.TaskUpdateResponse };
  TodoWrite: { input: Planning.TodoWriteInput; response: Planning.TodoWriteResponse };
  ToolSearch: { input: Search.ToolSearchInput; response: Search.ToolSearchResponse };
  WaitForMcpServers: Undeclared;
  WebFetch: { input: Search.WebFetchInput; response: Search.WebFetchResponse };
  WebSearch: { input: Search.WebSearchInput; response: Search.WebSearchResponse };
  Workflow: { input: Agents.WorkflowInput; response: Agents.WorkflowResponse };
  Write: { input: Files.FileWriteInput; response: Files.FileWriteResponse };
}

/**
 * Every tool that events are typed for. Add to it, and the new tool narrows like a built-in one. Tools that it does
 * not list still reach a hook at run time: {@link AnyToolEvent} describes those.
 *
 * @example
 * declare module "@kit/types" {
 *   interface Tools {
 *     mcp__db__query: { input: { sql: string }; response: McpToolResponse };
 *   }
 * }
 */
export interface Tools extends BuiltInTools {}

/** The name of a built-in tool, or of one that was added to {@link Tools}. */
export type ToolName = keyof Tools;

/** The name of a built-in tool. */
export type KnownToolName = keyof BuiltInTools;

// An interface is not assignable to a Record, so a tool described by one would not fit AnyToolEvent. A copy of it is.
type AsRecord<Input> = Input extends AnyInput ? Input : { [Key in keyof Input]: Input[Key] };

/** The arguments of the tool `Name`. */
export type ToolInput<Name extends ToolName = ToolName> = AsRecord<Tools[Name]["input"]>;

/** What the tool `Name` returns, as PostToolUse sees it. */
export type ToolResponse<Name extends ToolName = ToolName> = Tools[Name]["response"];

/** A call of a built-in tool. It narrows on `tool_name`. */
export type SystemToolInput = {
  [Name in KnownToolName]: { tool_name: Name; tool_input: ToolInput<Name> };
}[KnownToolName];

/** A finished call of a built-in tool. It narrows on `tool_name`. */
export type SystemToolWithResponse = {
  [Name in KnownToolName]: { tool_name: Name; tool_input: ToolInput<Name>; tool_response: ToolResponse<Name> };
}[KnownToolName];
