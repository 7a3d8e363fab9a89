import { addContext, defineHook, excerpt, findProgram, runProgram, warnOnce } from "@kit/runtime";

export default defineHook({
  description: "Tell the model the git status and recent commits when a session starts",
  on: "SessionStart",
  accepts: {},
  async run({ cwd }, context) {
    if (!findProgram("git")) return warnOnce(context, "kit: git is not on PATH, so the model gets no git status.");
    const git = (...args: string[]) =>
      runProgram(["git", "--no-optional-locks", "-c", "color.status=false", "-c", "core.quotePath=false", ...args], {
        cwd,
        signal: context.signal,
      });
    const [status, log] = await Promise.all([
      git("status", "--short", "--branch", "--untracked-files=normal"),
      git("log", "-5", "--no-show-signature", "--format=%h %s (%ar)"),
    ]);
    if (status.code !== 0) return;

    const clean = status.stdout.trim().includes("\n") ? "" : "\nNo uncommitted changes.";
    const commits = log.stdout && `\n\nRecent commits:\n${excerpt(log.stdout)}`;
    return addContext(`Git status:\n${excerpt(status.stdout)}${clean}${commits}`);
  },
});
