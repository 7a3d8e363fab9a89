import { relative } from "node:path";
import { checkoutDirOf } from "@kit/effects";
import { checkFiles } from "@kit/format";
import { findJudgingProjectDir, KitError, printable } from "@kit/shared";
import { json } from "../command-line/args.ts";
import { type Command, command } from "../command-line/command.ts";
import { installedFormats, markdownFilesIn } from "../formats.ts";
import { counted } from "../terminal/layout.ts";
import { color, print, printJson } from "../terminal/print.ts";

export const formatCommand: Command = command({
  name: "format",
  description: "Check markdown files against the installed formats",
  args: {
    action: { type: "positional", required: false, description: "check" },
    paths: {
      type: "positional",
      required: false,
      description: "Files or folders (default: the project's files that git does not ignore)",
    },
    json,
  },
  async run(args) {
    const [action, ...paths] = args._;
    if (action !== "check") throw new KitError("usage", "Write: kit format check [paths]");
    const formats = await installedFormats(findJudgingProjectDir(process.cwd()));
    if (formats.length === 0)
      throw new KitError("config", "No markdown format is installed. Add one with: kit install <file>");

    const results = [];
    // Listing a folder starts git, and formats mostly share their folders.
    const listed = new Map<string, string[]>();
    const filesIn = (path: string): string[] => {
      if (!listed.has(path)) listed.set(path, markdownFilesIn(path));
      return listed.get(path)!;
    };
    for (const { name, format, projectDir } of formats) {
      const files = (paths.length > 0 ? paths : [checkoutDirOf(process.cwd(), projectDir)]).flatMap(filesIn);
      for (const { path, valid, issues } of await checkFiles([...new Set(files)], format, projectDir))
        results.push({ file: relative(".", path), format: name, valid, issues });
    }

    const problems = results.flatMap(({ issues, ...result }) => issues.map((issue) => ({ ...result, ...issue })));
    if (args.json) printJson({ valid: problems.length === 0, results });
    else {
      for (const { file, lineNumber, message, format } of problems)
        print(`${printable(`${file}:${lineNumber}: ${message}`)} ${color.dim(`(${printable(format)})`)}`);
      const checked = new Set(results.map(({ file }) => file)).size;
      print(`${counted(checked, "file")} checked, ${counted(problems.length, "problem")}.`);
    }
    return problems.length > 0 ? 1 : 0;
  },
});
