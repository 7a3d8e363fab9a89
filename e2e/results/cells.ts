// Where each cell of the manual's table of results is run on the real client. A cell is `Event.verb`.
import type { Client } from "@kit/clients";

const cells = (event: string, verbs: string) => verbs.split(" ").map((verb) => `${event}.${verb}`);
const warnings = (events: string) => events.split(" ").map((event) => `${event}.warn`);

/** The cells of each test in `real-clients.e2e.test.ts`, which fails unless a hook gave each that its client has. */
export const SCENES = {
  turn: [
    ...["SessionStart", "UserPromptSubmit", "SubagentStart"].flatMap((event) => cells(event, "addContext warn")),
    ...cells("PreToolUse", "deny ask preapprove rewrite addContext warn"),
    ...cells("PermissionRequest", "deny preapprove rewrite warn"),
    ...["PostToolUse", "PostToolUseFailure"].flatMap((event) => cells(event, "block addContext warn")),
    ...["Stop", "SubagentStop"].flatMap((event) => cells(event, "block addContext warn halt")),
    "SessionEnd.warn",
  ],
  halts: ["UserPromptSubmit.halt", "PermissionRequest.halt", "PostToolUse.halt"],
  compaction: ["PreCompact.block", "PreCompact.warn", "PostCompact.warn"],
};

/** The same for `claude-code.e2e.test.ts`. */
export const CLAUDE_SCENES = {
  turn: [
    ...["Setup", "UserPromptExpansion", "PostToolBatch"].flatMap((event) => cells(event, "addContext warn")),
    ...["TaskCreated", "TaskCompleted"].flatMap((event) => cells(event, "block warn")),
    ...cells("PreSkillShellCommand", "deny ask warn"),
    ...warnings("InstructionsLoaded MessageDisplay"),
  ],
  ends: [
    ...["UserPromptExpansion", "PostToolBatch"].flatMap((event) => cells(event, "block halt")),
    "PreSkillShellCommand.halt",
  ],
  questions: ["Elicitation", "ElicitationResult"].flatMap((event) => cells(event, "block warn")),
  terminal: [
    ...["Notification", "PostModelSwitch"].flatMap((event) => cells(event, "addContext warn")),
    ...cells("PreModelSwitch", "deny ask preapprove warn"),
    ...cells("ConfigChange", "block warn"),
    ...warnings("Interrupt StopFailure DirectoryAdded"),
  ],
  folders: warnings("WorktreeRemove CwdChanged FileChanged"),
  team: cells("TeammateIdle", "block warn halt"),
  auto: ["PermissionDenied.warn"],
};

/** The clients that `SCENES` are run on. The others' own tests cover as much. */
export const IN_SCENES = ["claude-code", "codex", "copilot"] as const;

interface Run {
  file: string;
  /** The starts of the tests' titles. */
  titles: string[];
  /** Default: every client with a rig. */
  clients?: readonly string[];
  cells: string[];
}

const ownTests = (client: string) => ({ file: `packages/clients/src/${client}/guards.e2e.test.ts`, clients: [client] });
const IN_EACH_OWN = [
  ...warnings("SessionStart UserPromptSubmit PreToolUse PostToolUse Stop SessionEnd"),
  "UserPromptSubmit.halt",
  "PreToolUse.preapprove",
  "PostToolUse.halt",
  "Stop.addContext",
  "Stop.halt",
];

export const RUNS: Run[] = [
  {
    file: "e2e/rules/real-client.e2e.test.ts",
    titles: ["2-5, 10. a session that starts", "5. a blocked prompt never reaches the model", "8. a Stop hook keeps"],
    cells: [
      ...cells("PreToolUse", "deny ask rewrite addContext halt"),
      ...["UserPromptSubmit", "PostToolUse"].flatMap((event) => cells(event, "block addContext")),
      "SessionStart.addContext",
      "Stop.block",
    ],
  },
  {
    file: "e2e/results/real-clients.e2e.test.ts",
    titles: ["in one turn", "a halt at", "a compaction"],
    clients: IN_SCENES,
    cells: Object.values(SCENES).flat(),
  },
  {
    file: "e2e/results/real-clients.e2e.test.ts",
    titles: ["Copilot CLI passes on context from the notice"],
    clients: ["copilot"],
    cells: cells("Notification", "addContext warn"),
  },
  {
    file: "e2e/results/real-clients.e2e.test.ts",
    titles: ["Codex runs a hook when it is interrupted"],
    clients: ["codex"],
    cells: ["Interrupt.warn"],
  },
  {
    file: "e2e/results/claude-code.e2e.test.ts",
    titles: ["in one turn", "a block or a halt", "in the terminal", "a block declines", "a block keeps", "auto mode"],
    clients: ["claude-code"],
    cells: Object.values(CLAUDE_SCENES).flat(),
  },
  {
    ...ownTests("gemini"),
    titles: ["context and blocks reach the model", "halt ends the turn", "in the terminal an ask asks"],
    cells: [
      ...IN_EACH_OWN,
      ...cells("PostToolUseFailure", "block addContext warn"),
      ...warnings("PreCompact Notification"),
    ],
  },
  {
    ...ownTests("opencode"),
    titles: ["patches, workdir, MCP tools, subagents", "in the terminal, in a worktree"],
    cells: [
      ...IN_EACH_OWN,
      ...cells("PermissionRequest", "deny preapprove warn halt"),
      ...cells("SubagentStart", "addContext warn"),
      ...cells("SubagentStop", "block addContext warn halt"),
    ],
  },
  {
    ...ownTests("pi"),
    titles: ["edits, paths, MCP tools, scripts", "in the terminal, in a worktree"],
    cells: [...IN_EACH_OWN, ...cells("PostToolUseFailure", "block addContext warn"), ...SCENES.compaction],
  },
];

export function cellsOf({ events }: Client) {
  return Object.entries(events).flatMap(([event, { verbs }]) => verbs.map((verb) => `${event}.${verb}`));
}
