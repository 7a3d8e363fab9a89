import type * as Sdk from "@anthropic-ai/claude-agent-sdk";
import type * as SdkTools from "@anthropic-ai/claude-agent-sdk/sdk-tools.js";
import { expectTypeOf, test } from "vitest";
import type * as Kit from "../src/index.ts";

/** Compiles only for `never`. For anything else, the compiler's message spells out what is missing. */
function assertNothingMissing<Missing extends never>(): Missing[] {
  return [];
}

/** Every field at any depth, as a dotted path. Keys that kit declares only to forbid them do not count. */
type Fields<T> = T extends readonly (infer Item)[]
  ? Fields<Item>
  : T extends object
    ? keyof { [K in keyof T as FieldAndChildren<K, T[K]>]: true }
    : never;

type FieldAndChildren<Key, Value> = string extends Key
  ? `*.${Fields<Value> & string}`
  : [Value] extends [undefined]
    ? never
    : Key | `${Key & string}.${Fields<Value> & string}`;

type Lacks<Label extends string, Theirs, Ours> = `${Label}.${Exclude<Fields<Theirs>, Fields<Ours>> & string}`;

type SharedEvent = Sdk.HookEvent & Kit.HookEventName;
type SdkInput<Event> = Extract<Sdk.HookInput, { hook_event_name: Event }>;
type SdkSpecific<Event> = Extract<Sdk.SyncHookJSONOutput["hookSpecificOutput"], { hookEventName: Event }>;
type KitSpecific<Event extends SharedEvent> = NonNullable<Kit.HookOutputMap[Event]["hookSpecificOutput"]>;
type KitInput<Event extends SharedEvent> = Event extends Kit.ToolEventName
  ? Kit.AnyToolEvent<Event>
  : Kit.HookInputMap[Event];

test("kit has the SDK's events, and no others", () => {
  assertNothingMissing<Exclude<Sdk.HookEvent, Kit.HookEventName>>();
  assertNothingMissing<Exclude<Kit.HookEventName, Sdk.HookEvent>>();
});

test("kit has every field of every event", () => {
  assertNothingMissing<{ [E in SharedEvent]: Lacks<E, SdkInput<E>, KitInput<E>> }[SharedEvent]>();
});

test("kit's events admit every value that the SDK's do", () => {
  // The SDK leaves a tool's arguments `unknown`.
  type Narrower<E extends SharedEvent> =
    SdkInput<E> & { tool_input: Record<string, unknown> } extends KitInput<E> ? never : E;
  assertNothingMissing<{ [E in SharedEvent]: Narrower<E> }[SharedEvent]>();
});

test("kit has every field of every reply", () => {
  assertNothingMissing<Lacks<"reply", Omit<Sdk.SyncHookJSONOutput, "hookSpecificOutput">, Kit.HookOutput>>();
  type Missing = { [E in SharedEvent]: Lacks<E, SdkSpecific<E>, KitSpecific<E>> }[SharedEvent];
  // Forbidden on purpose: the client never applies it, and refuses the command instead.
  assertNothingMissing<Exclude<Missing, "PreSkillShellCommand.updatedInput">>();
});

test("kit's replies admit every value that the SDK's do, and the SDK takes them all", () => {
  type Narrower<E extends SharedEvent> = SdkSpecific<E> extends KitSpecific<E> ? never : E;
  assertNothingMissing<{ [E in SharedEvent]: Narrower<E> }[Exclude<SharedEvent, "PreSkillShellCommand">]>();
  expectTypeOf<Kit.HookOutput>().toExtend<Sdk.SyncHookJSONOutput>();
});

test("kit has every field of a hook in a settings file", () => {
  assertNothingMissing<Lacks<"hooks", NonNullable<Sdk.Settings["hooks"]>[string], Kit.HookMatcherGroup>>();
});

type SdkShapes = {
  Agent: [SdkTools.AgentInput, SdkTools.AgentOutput];
  Artifact: [SdkTools.ArtifactInput, SdkTools.ArtifactOutput];
  AskUserQuestion: [SdkTools.AskUserQuestionInput, SdkTools.AskUserQuestionOutput];
  Bash: [SdkTools.BashInput, SdkTools.BashOutput];
  CronCreate: [SdkTools.CronCreateInput, SdkTools.CronCreateOutput];
  CronDelete: [SdkTools.CronDeleteInput, SdkTools.CronDeleteOutput];
  CronList: [SdkTools.CronListInput, SdkTools.CronListOutput];
  EnterPlanMode: [SdkTools.EnterPlanModeInput, SdkTools.EnterPlanModeOutput];
  EnterWorktree: [SdkTools.EnterWorktreeInput, SdkTools.EnterWorktreeOutput];
  ExitPlanMode: [SdkTools.ExitPlanModeInput, SdkTools.ExitPlanModeOutput];
  ExitWorktree: [SdkTools.ExitWorktreeInput, SdkTools.ExitWorktreeOutput];
  Edit: [SdkTools.FileEditInput, SdkTools.FileEditOutput];
  Read: [SdkTools.FileReadInput, SdkTools.FileReadOutput];
  Write: [SdkTools.FileWriteInput, SdkTools.FileWriteOutput];
  Glob: [SdkTools.GlobInput, SdkTools.GlobOutput];
  Grep: [SdkTools.GrepInput, SdkTools.GrepOutput];
  ListMcpResourcesTool: [SdkTools.ListMcpResourcesInput, SdkTools.ListMcpResourcesOutput];
  Monitor: [SdkTools.MonitorInput, SdkTools.MonitorOutput];
  NotebookEdit: [SdkTools.NotebookEditInput, SdkTools.NotebookEditOutput];
  OfferChromeSetup: [SdkTools.OfferChromeSetupInput, SdkTools.OfferChromeSetupOutput];
  Projects: [SdkTools.ProjectsInput, SdkTools.ProjectsOutput];
  ProposeGoal: [SdkTools.ProposeGoalInput, SdkTools.ProposeGoalOutput];
  propose_skills: [SdkTools.ProposeSkillsInput, SdkTools.ProposeSkillsOutput];
  PushNotification: [SdkTools.PushNotificationInput, SdkTools.PushNotificationOutput];
  ReadMcpResourceTool: [SdkTools.ReadMcpResourceInput, SdkTools.ReadMcpResourceOutput];
  ReadMcpResourceDirTool: [SdkTools.ReadMcpResourceDirInput, SdkTools.ReadMcpResourceDirOutput];
  ReadNotifications: [SdkTools.ReadNotificationsInput, SdkTools.ReadNotificationsOutput];
  RefreshMcpTools: [SdkTools.RefreshMcpToolsInput, SdkTools.RefreshMcpToolsOutput];
  RemoteTrigger: [SdkTools.RemoteTriggerInput, SdkTools.RemoteTriggerOutput];
  ReportFindings: [SdkTools.ReportFindingsInput, SdkTools.ReportFindingsOutput];
  ScheduleWakeup: [SdkTools.ScheduleWakeupInput, SdkTools.ScheduleWakeupOutput];
  ShowOnboardingRolePicker: [SdkTools.ShowOnboardingRolePickerInput, SdkTools.ShowOnboardingRolePickerOutput];
  TaskCreate: [SdkTools.TaskCreateInput, SdkTools.TaskCreateOutput];
  TaskGet: [SdkTools.TaskGetInput, SdkTools.TaskGetOutput];
  TaskList: [SdkTools.TaskListInput, SdkTools.TaskListOutput];
  TaskStop: [SdkTools.TaskStopInput, SdkTools.TaskStopOutput];
  TaskUpdate: [SdkTools.TaskUpdateInput, SdkTools.TaskUpdateOutput];
  TodoWrite: [SdkTools.TodoWriteInput, SdkTools.TodoWriteOutput];
  WebFetch: [SdkTools.WebFetchInput, SdkTools.WebFetchOutput];
  WebSearch: [SdkTools.WebSearchInput, SdkTools.WebSearchOutput];
  Workflow: [SdkTools.WorkflowInput, SdkTools.WorkflowOutput];
};

type SharedTool = keyof SdkShapes & Kit.KnownToolName;

test("kit has every tool that the SDK names", () => {
  assertNothingMissing<Exclude<(typeof Sdk.BUILTIN_TOOL_NAMES)[number] | keyof SdkShapes, Kit.KnownToolName>>();
});

test("kit has every field of every tool", () => {
  assertNothingMissing<
    { [Name in SharedTool]: Lacks<`${Name}.input`, SdkShapes[Name][0], Kit.ToolInput<Name>> }[SharedTool]
  >();
  assertNothingMissing<
    { [Name in SharedTool]: Lacks<`${Name}.response`, SdkShapes[Name][1], Kit.ToolResponse<Name>> }[SharedTool]
  >();
});

test("kit's tools admit every value that the SDK's do", () => {
  // Mapping turns the SDK's interfaces into object types, which a Record accepts.
  type Plain<T> = { [K in keyof T]: T[K] };
  assertNothingMissing<
    {
      [Name in SharedTool]: Plain<SdkShapes[Name][0]> extends Kit.ToolInput<Name> ? never : `${Name}.input`;
    }[SharedTool]
  >();
  assertNothingMissing<
    { [Name in SharedTool]: SdkShapes[Name][1] extends Kit.ToolResponse<Name> ? never : `${Name}.response` }[SharedTool]
  >();
  expectTypeOf<SdkTools.McpOutput>().toExtend<Kit.McpToolResponse>();
});
