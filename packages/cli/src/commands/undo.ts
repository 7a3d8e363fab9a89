import { existsSync } from "node:fs";
import { join } from "node:path";
import { applyUndo, listCheckpoints, planUndo, type UndoOptions, type UndoResult } from "@kit/checkpoints";
import { fullPath, KitError } from "@kit/shared";
import { dryRun, json } from "../command-line/args.ts";
import { type Command, command } from "../command-line/command.ts";
import { project, workingFolder } from "../command-line/working-folder.ts";
import { leftLines, planLines } from "../reports/checkpoints.ts";
import { askToAgree } from "../terminal/confirm.ts";
import { counted } from "../terminal/layout.ts";
import { print, printJson } from "../terminal/print.ts";
import { progressLine } from "../terminal/progress.ts";

export const undoCommand: Command = command({
  name: "undo",
  description: "Take back what a turn changed",
  args: {
    checkpoint: {
      type: "positional",
      required: false,
      description: "Its id. Default: the last turn that changed something",
    },
    paths: { type: "positional", required: false, description: "Only these files and folders" },
    yes: { type: "boolean", alias: "y", description: "Do not ask" },
    force: { type: "boolean", description: "Also take back files that changed since, and go on if HEAD has moved" },
    project,
    "dry-run": dryRun,
    json,
  },
  async run(args) {
    const options = { ...targetOf(workingFolder(args.project), args._), force: args.force };
    const plan = await planUndo(options);
    const hasWork = plan.steps.length > 0 || plan.resumes;
    const isHeld = hasWork && plan.headMoved && !args.force;
    const applies = hasWork && !args["dry-run"];
    if (!args.json) print(planLines(plan).join("\n"));
    else if (applies && !args.yes) process.stderr.write(`${planLines(plan).join("\n")}\n`);

    let result: UndoResult = plan;
    if (applies) {
      if (!isHeld && !args.yes && !(await askToAgree("Go ahead?", "undo this")))
        throw new KitError("usage", "Nothing was undone.");
      const progress = progressLine(
        ({ done, total }: { done: number; total: number }) => `Undoing: ${done} of ${total}`,
      );
      result = await applyUndo({ ...options, agreed: plan, onProgress: progress?.show }).finally(progress?.clear);
    }
    if (args.json) printJson({ ...result, dryRun: args["dry-run"] === true });
    else {
      for (const line of leftLines(result.left.slice(plan.left.length))) print(line);
      print(summary(result, { applied: applies, isHeld }));
    }
    return result.left.length > 0 && !args["dry-run"] ? 1 : 0;
  },
});

/** The first word is a checkpoint if one's id starts so, and otherwise a path. */
function targetOf(dir: string, words: string[]): UndoOptions {
  const [first = "", ...rest] = words;
  const checkpoints = listCheckpoints(dir);
  const isPath =
    existsSync(join(dir, first)) ||
    checkpoints.some(({ files }) => files.some(({ path }) => fullPath(path) === fullPath(dir, first)));
  const isId = checkpoints.some(({ id }) => id === first || (!isPath && first.length > 2 && id.startsWith(first)));
  return isId ? { dir, checkpoint: first, paths: rest } : { dir, paths: words };
}

function summary({ id, steps, left, checkpoint }: UndoResult, how: { applied: boolean; isHeld: boolean }): string {
  const forcible = left.filter((one) => one.forcible).length;
  const target = checkpoint.undoes !== undefined && checkpoint.id === id ? checkpoint.undoes : checkpoint.id;
  return [
    how.applied ? `Made ${counted(steps.length, "change")}.` : "Nothing was changed.",
    !how.applied &&
      steps.length + left.length === 0 &&
      "That turn has nothing left to take back. For an earlier one, give its id from: kit checkpoints",
    how.isHeld && "HEAD has moved since that turn began, so this needs --force.",
    id && `To take this undo back: kit undo ${id}`,
    forcible > 0 &&
      `To undo ${counted(forcible, "file")} that ${forcible > 1 ? "are" : "is"} left: kit undo ${target} --force`,
  ]
    .filter(Boolean)
    .join("\n");
}
