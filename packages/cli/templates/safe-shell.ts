import {
  type Area,
  areasOf,
  commandsRunningDownloads,
  deletesNewClone,
  diskWritten,
  doubtAbout,
  gitLoss,
  quoteCommand,
  recursiveDeletions,
  repositoryLost,
  SHELL_TOOLS,
  type ShellCommand,
  shellCommands,
  type ShellOptions,
} from "@kit/effects";
import { ask, defineHook, deny, option } from "@kit/runtime";

const OFF_LIMITS: Partial<Record<Area, string>> = {
  root: "the whole project, or a worktree of it",
  git: "git's own data",
  outside: "files outside the project",
  unknown: "a path that is not known until it runs (spell the path out)",
};

const wrapper = option.object({
  valued: option.strings(),
  switches: option.strings(),
  operands: option.number(),
  chdir: option.strings(),
  script: option.strings(),
  inert: option.strings(),
  joins: option.boolean(),
});

/** A list of names, or an object that describes each. */
function wrappers(given: unknown): ShellOptions["wrappers"] {
  if (typeof given !== "object" || given === null || Array.isArray(given)) return option.strings()(given);
  return Object.fromEntries(Object.entries(given).map(([name, described]) => [name, wrapper(described)]));
}

export default defineHook({
  description: "Stops shell commands that destroy files, git work or disks, or that run a download",
  on: ["PreToolUse", "PreSkillShellCommand"],
  tools: SHELL_TOOLS,
  accepts: { wrappers },
  run(event, { projectDir, options, shellTakesInput }) {
    const commands = shellCommands(event, { wrappers: options.wrappers });
    const runningDownloads = new Set(commandsRunningDownloads(commands));

    for (const command of commands) {
      const harm = runningDownloads.has(command)
        ? "runs a download that nobody has read"
        : harmOf(command, commands, projectDir);
      if (harm) return deny(`${quoteCommand(command)} ${harm}. If that is really wanted, ask the user to run it.`);
    }
    for (const command of commands) {
      const doubt = doubtAbout(command);
      if (doubt) return ask(`${command.unknown === "syntax" ? "This line" : quoteCommand(command)} ${doubt}.`);
    }
    const shell = shellTakesInput && commands.find(({ interactive }) => interactive);
    if (shell)
      return ask(`${quoteCommand(shell)} starts a shell whose input cannot be checked. Run each command by itself.`);
  },
});

function harmOf(command: ShellCommand, commands: ShellCommand[], projectDir: string): string | undefined {
  const isShallow = command.program === "rm" && !command.hasFlag("-r", "-R", "--recursive");
  for (const deletion of recursiveDeletions(command)) {
    const areas = areasOf(deletion, projectDir);
    const area = areas.find((reached) => OFF_LIMITS[reached]);
    if (area && !deletesNewClone(deletion, commands.slice(0, commands.indexOf(command))))
      return `would ${isShallow ? "" : "recursively "}delete ${OFF_LIMITS[area]}`;
    const lost = areas.includes("project") && repositoryLost(deletion);
    if (lost) return `would delete the repository ${JSON.stringify(lost.root)}, which ${lost.holds}`;
  }
  return diskWritten(command) ? "writes straight to a disk device" : (command.systemLoss ?? gitLoss(command, commands));
}
