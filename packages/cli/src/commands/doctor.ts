import { diagnose, type Diagnosis } from "@kit/install";
import { json } from "../command-line/args.ts";
import { type Command, command } from "../command-line/command.ts";
import { kitDir, loader } from "../installation.ts";
import { readers } from "../readers.ts";
import { counted, indented, oneLine } from "../terminal/layout.ts";
import { shortPath } from "../reports/changes.ts";
import { color, print, printJson } from "../terminal/print.ts";

export const doctorCommand: Command = command({
  name: "doctor",
  description: "Find what makes hooks silently not run, hand-written ones too; exits 1 on a fault",
  args: { json },
  loadsHooks: true,
  async run(args) {
    const diagnosis = await diagnose({ kitDir, loader, readers });
    if (args.json) printJson(diagnosis);
    else printDiagnosis(diagnosis);
    return diagnosis.ok ? 0 : 1;
  },
});

function printDiagnosis({ projectDir, findings, notes, checked }: Diagnosis): void {
  if (findings.length + checked.hooks + checked.handWritten === 0) {
    return print(`There are no hooks to check in ${oneLine(projectDir)}. Go to your project, or run: kit init`);
  }
  for (const { severity, file, place, problem, cure } of findings) {
    const label = (severity === "fault" ? color.red : color.yellow)(severity);
    print(`${label} ${color.bold(oneLine(shortPath(file)))}${place ? `: ${oneLine(place)}` : ""}`);
    print(`${indented(problem, 2)}\n${color.cyan(indented(cure, 2))}\n`);
  }
  const faults = findings.filter(({ severity }) => severity === "fault").length;
  const result =
    findings.length > 0
      ? `${counted(faults, "fault")} and ${counted(findings.length - faults, "warning")}`
      : "Nothing wrong";
  const hooks = `${counted(checked.hooks, "installed hook")}, ${counted(checked.handWritten, "hand-written hook")}`;
  print(`${result} in ${hooks} and ${counted(checked.settingsFiles.length, "settings file")}.`);
  for (const note of notes) print(oneLine(note));
}
