import { diffCheckpoint, HOW_TO_KEEP, listCheckpoints } from "@kit/checkpoints";
import { KitError } from "@kit/shared";
import { json, numberOf } from "../command-line/args.ts";
import { type Command, command } from "../command-line/command.ts";
import { project, workingFolder } from "../command-line/working-folder.ts";
import { diffLines, fileLine, heading } from "../reports/checkpoints.ts";
import { color, print, printJson } from "../terminal/print.ts";

const FILES_SHOWN = 10;

export const checkpointsCommand: Command = command({
  name: "checkpoints",
  description: "List what each turn changed, or show one turn's diff",
  args: {
    checkpoint: { type: "positional", required: false, description: "The id of the one to show, or its start" },
    limit: { type: "string", alias: "n", valueHint: "count", description: "How many to list (default: 20)" },
    session: { type: "string", valueHint: "id", description: "Only this session's. The start of its id will do" },
    project,
    json,
  },
  run(args) {
    const dir = workingFolder(args.project);
    const limit = numberOf(args.limit) ?? 20;
    if (!Number.isInteger(limit) || limit < 1)
      throw new KitError("usage", `--limit takes a whole number above 0, not "${args.limit}".`);
    if (args._.length > 1) throw new KitError("usage", "kit checkpoints shows one checkpoint at a time.");
    const all = listCheckpoints(dir);

    if (args.checkpoint !== undefined) {
      const { checkpoint: id } = args;
      const files = diffCheckpoint(dir, id);
      const checkpoint = all.find((one) => one.id.startsWith(id));
      if (args.json) return printJson({ ...checkpoint, files });
      return print(
        [checkpoint ? heading(checkpoint) : "It changed only folders.", ...files.flatMap(diffLines)].join("\n"),
      );
    }

    const matching = all.filter(({ session }) => session.startsWith(args.session ?? ""));
    const listed = matching.slice(0, limit);
    if (args.json) return printJson(listed);
    for (const checkpoint of listed) {
      const { id, files } = checkpoint;
      print(heading(checkpoint));
      for (const file of files.slice(0, FILES_SHOWN)) print(`  ${fileLine(file)}`);
      if (files.length > FILES_SHOWN)
        print(color.dim(`  and ${files.length - FILES_SHOWN} more: kit checkpoints ${id}`));
    }
    if (matching.length > limit)
      print(color.dim(`${matching.length - limit} older: kit checkpoints -n ${matching.length}`));
    if (all.length === 0) print(`No turn has changed a file here. ${HOW_TO_KEEP}`);
    else if (listed.length === 0) print("That session has no checkpoint here.");
  },
});
