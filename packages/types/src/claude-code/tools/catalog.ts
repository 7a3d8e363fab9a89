import type {
  AgentInput,
  AgentResponse,
  EnterWorktreeInput,
  EnterWorktreeResponse,
  ExitWorktreeInput,
  ExitWorktreeResponse,
  SkillInput,
  SkillResponse,
  WorkflowInput,
  WorkflowResponse,
} from "./agents.ts";
import type { ArtifactInput, ArtifactResponse } from "./artifact.ts";
import type {
  FileEditInput,
  FileEditResponse,
  FileReadInput,
  FileReadResponse,
  FileWriteInput,
  FileWriteResponse,
  NotebookEditInput,
  NotebookEditResponse,
} from "./files.ts";
import type {
  ListMcpResourcesInput,
  ListMcpResourcesResponse,
  ReadMcpResourceDirResponse,
  ReadMcpResourceInput,
  ReadMcpResourceResponse,
  RefreshMcpToolsInput,
  RefreshMcpToolsResponse,
} from "./mcp.ts";
import type {
  EnterPlanModeResponse,
  ExitPlanModeInput,
  ExitPlanModeResponse,
  ProposeGoalInput,
  ProposeGoalResponse,
  TaskCreateInput,
  TaskCreateResponse,
  TaskGetInput,
  TaskGetResponse,
  TaskListResponse,
  TaskUpdateInput,
  TaskUpdateResponse,
  TodoWriteInput,
  TodoWriteResponse,
} from "./planning.ts";
import type { ProjectsInput, ProjectsResponse } from "./projects.ts";
import type {
  CronCreateInput,
  CronCreateResponse,
  CronDeleteInput,
  CronDeleteResponse,
  CronListResponse,
  RemoteTriggerInput,
  RemoteTriggerResponse,
  ScheduleWakeupInput,
  ScheduleWakeupResponse,
} from "./scheduling.ts";
import type {
  GlobInput,
  GlobResponse,
  GrepInput,
  GrepResponse,
  ToolSearchInput,
  ToolSearchResponse,
  WebFetchInput,
  WebFetchResponse,
  WebSearchInput,
  WebSearchResponse,
} from "./search.ts";
import type {
  BashInput,
  BashResponse,
  MonitorInput,
  MonitorResponse,
  PowerShellInput,
  TaskStopInput,
  TaskStopResponse,
} from "./shell.ts";
import type {
  AskUserQuestionInput,
  AskUserQuestionResponse,
  OfferChromeSetupInput,
  OfferChromeSetupResponse,
  ProposeSkillsInput,
  ProposeSkillsResponse,
  PushNotificationInput,
  PushNotificationResponse,
  ReadNotificationsResponse,
  ReportFindingsInput,
  ReportFindingsResponse,
  ShowOnboardingRolePickerResponse,
} from "./user.ts";

type AnyInput = Record<string, unknown>;

/** A tool whose arguments and response Claude Code does not publish. */
type Undeclared = { input: AnyInput; response: unknown };

/** The tools that come with Claude Code. Which of them a session has depends on its platform and settings. */
export interface BuiltInTools {
  Agent: { input: AgentInput; response: AgentResponse };
  Artifact: { input: ArtifactInput; response: ArtifactResponse };
  AskUserQuestion: { input: AskUserQuestionInput; response: AskUserQuestionResponse };
  Bash: { input: BashInput; response: BashResponse };
  ClaudeDesign: Undeclared;
  CronCreate: { input: CronCreateInput; response: CronCreateResponse };
  CronDelete: { input: CronDeleteInput; response: CronDeleteResponse };
  CronList: { input: AnyInput; response: CronListResponse };
  Edit: { input: FileEditInput; response: FileEditResponse };
  EndConversation: Undeclared;
  EnterPlanMode: { input: AnyInput; response: EnterPlanModeResponse };
  EnterWorktree: { input: EnterWorktreeInput; response: EnterWorktreeResponse };
  ExitPlanMode: { input: ExitPlanModeInput; response: ExitPlanModeResponse };
  ExitWorktree: { input: ExitWorktreeInput; response: ExitWorktreeResponse };
  Glob: { input: GlobInput; response: GlobResponse };
  Grep: { input: GrepInput; response: GrepResponse };
  ListAgents: Undeclared;
  ListMcpResourcesTool: { input: ListMcpResourcesInput; response: ListMcpResourcesResponse };
  LSP: Undeclared;
  Monitor: { input: MonitorInput; response: MonitorResponse };
  NotebookEdit: { input: NotebookEditInput; response: NotebookEditResponse };
  OfferChromeSetup: { input: OfferChromeSetupInput; response: OfferChromeSetupResponse };
  PowerShell: { input: PowerShellInput; response: unknown };
  Projects: { input: ProjectsInput; response: ProjectsResponse };
  propose_skills: { input: ProposeSkillsInput; response: ProposeSkillsResponse };
  ProposeGoal: { input: ProposeGoalInput; response: ProposeGoalResponse };
  PushNotification: { input: PushNotificationInput; response: PushNotificationResponse };
  Read: { input: FileReadInput; response: FileReadResponse };
  ReadMcpResourceDirTool: { input: ReadMcpResourceInput; response: ReadMcpResourceDirResponse };
  ReadMcpResourceTool: { input: ReadMcpResourceInput; response: ReadMcpResourceResponse };
  ReadNotifications: { input: AnyInput; response: ReadNotificationsResponse };
  RefreshMcpTools: { input: RefreshMcpToolsInput; response: RefreshMcpToolsResponse };
  RemoteTrigger: { input: RemoteTriggerInput; response: RemoteTriggerResponse };
  ReportFindings: { input: ReportFindingsInput; response: ReportFindingsResponse };
  ScheduleWakeup: { input: ScheduleWakeupInput; response: ScheduleWakeupResponse };
  SendFeedback: Undeclared;
  SendMessage: Undeclared;
  SendUserFile: Undeclared;
  SendUserMessage: Undeclared;
  SetGoal: Undeclared;
  ShareOnboardingGuide: Undeclared;
  ShowOnboardingRolePicker: { input: AnyInput; response: ShowOnboardingRolePickerResponse };
  Skill: { input: SkillInput; response: SkillResponse };
  SubagentHandback: Undeclared;
  TaskCreate: { input: TaskCreateInput; response: TaskCreateResponse };
  TaskGet: { input: TaskGetInput; response: TaskGetResponse };
  TaskList: { input: AnyInput; response: TaskListResponse };
  TaskStop: { input: TaskStopInput; response: TaskStopResponse };
  TaskUpdate: { input: TaskUpdateInput; response: TaskUpdateResponse };
  TodoWrite: { input: TodoWriteInput; response: TodoWriteResponse };
  ToolSearch: { input: ToolSearchInput; response: ToolSearchResponse };
  WaitForMcpServers: Undeclared;
  WebFetch: { input: WebFetchInput; response: WebFetchResponse };
  WebSearch: { input: WebSearchInput; response: WebSearchResponse };
  Workflow: { input: WorkflowInput; response: WorkflowResponse };
  Write: { input: FileWriteInput; response: FileWriteResponse };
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
