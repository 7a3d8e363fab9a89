import type { Command } from "./command-line/command.ts";

/** Each is loaded only when it is used, so that no command pays for the libraries of another. */
type Commands = Record<string, () => Promise<Command>>;

/** The commands that people type, under the titles of the guide's pages. */
export const BY_TASK: Record<string, Commands> = {
  "Protect a project": {
    init: async () => (await import("./commands/init.ts")).initCommand,
    install: async () => (await import("./commands/install.ts")).installCommand,
    uninstall: async () => (await import("./commands/uninstall.ts")).uninstallCommand,
    checkpoints: async () => (await import("./commands/checkpoints.ts")).checkpointsCommand,
    undo: async () => (await import("./commands/undo.ts")).undoCommand,
  },
  "Write a hook": {
    try: async () => (await import("./commands/try.ts")).tryCommand,
    replay: async () => (await import("./commands/replay.ts")).replayCommand,
    import: async () => (await import("./commands/import.ts")).importCommand,
    "gen-mcp-types": async () => (await import("./commands/gen-mcp-types.ts")).genMcpTypesCommand,
    format: async () => (await import("./commands/format.ts")).formatCommand,
  },
  "Roll it out": {
    vendor: async () => (await import("./commands/vendor.ts")).vendorCommand,
    build: async () => (await import("./commands/build.ts")).buildCommand,
    disable: async () => (await import("./commands/enable.ts")).disableCommand,
    enable: async () => (await import("./commands/enable.ts")).enableCommand,
    resident: async () => (await import("./commands/resident.ts")).residentCommand,
  },
  "Find out why it fired": {
    logs: async () => (await import("./commands/logs.ts")).logsCommand,
    "allow-once": async () => (await import("./commands/allow-once.ts")).allowOnceCommand,
    doctor: async () => (await import("./commands/doctor.ts")).doctorCommand,
    show: async () => (await import("./commands/show.ts")).showCommand,
    ui: async () => (await import("./commands/ui.ts")).uiCommand,
    transcript: async () => (await import("./commands/transcript.ts")).transcriptCommand,
    usage: async () => (await import("./commands/usage.ts")).usageCommand,
  },
};

/** The commands that a client starts, from an entry in its settings. */
export const FOR_CLIENTS: Commands = {
  run: async () => (await import("./commands/run.ts")).runCommand,
  hook: async () => (await import("./commands/run.ts")).hookCommand,
  serve: async () => (await import("./commands/serve.ts")).serveCommand,
  forward: async () => (await import("./commands/forward.ts")).forwardCommand,
  "add-subagent-state": async () => (await import("./commands/subagent-state.ts")).addSubagentStateCommand,
  "clear-subagent-state": async () => (await import("./commands/subagent-state.ts")).clearSubagentStateCommand,
};

export const COMMANDS: Commands = Object.fromEntries(
  [...Object.values(BY_TASK), FOR_CLIENTS].flatMap((commands) => Object.entries(commands)),
);
