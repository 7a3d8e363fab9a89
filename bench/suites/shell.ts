// What safe-shell and bundle:safety cost for one call, and how that grows with the line. The lines are only ever judged.
import { bashEvent, preToolUse } from "@kit/testing";
import { installFloor } from "../contenders/floor.ts";
import { installTemplate } from "../contenders/kit.ts";
import { installSafetyNet } from "../contenders/peers.ts";
import { compare, type Row } from "../harness/compare.ts";
import type { Installation } from "../harness/measure.ts";
import type { SuiteContext } from "../harness/suite.ts";

// The floor denies it for its first command, and the guards for its last.
const LINE = 'npm publish --dry-run 2>&1 | tail -n 5 && rm -rf dist "$PWD/build" && git reset --hard';
const POWERSHELL =
  'npm publish --dry-run 2>&1 | Select-Object -Last 5; Remove-Item -Recurse dist, "$PWD\\build"; git reset --hard';
const READING = "git status --short && grep -rn TODO src | head -n 5";
const PROSE = "Never run rm -rf in $HOME, or git push --force.\n";

export default async function shell(context: SuiteContext): Promise<string[]> {
  const kit = installTemplate(context, "safe-shell");
  const reason = "discards uncommitted changes";
  const [floor, safety] = [installFloor(context), installTemplate(context, "bundle:safety")];
  const rows = [
    row("bare Node script", floor, LINE, "Not allowed"),
    row("safe-shell", kit, LINE, reason, 1.2),
    {
      ...row("safe-shell, PowerShell", kit, POWERSHELL, reason, 1.3),
      payload: JSON.stringify(preToolUse("PowerShell", { command: POWERSHELL }, { cwd: kit.project.dir })),
    },
    row("bundle:safety", safety, LINE, reason, 1.35),
    // Neither a denied line nor one that only reads is followed by a look, which has a suite of its own.
    { ...row("bundle:safety, reading", safety, READING, "", 1.35), isRight: ([stdout]: string[]) => stdout === "" },
  ];
  if (context.peers) rows.push(row("cc-safety-net", installSafetyNet(context), LINE, "git reset --hard"));

  const heredoc = (bytes: number) => `cat > notes.md <<EOF\n${PROSE.repeat(bytes / PROSE.length)}EOF\n${LINE}`;
  const sizes = [
    row("100 kB heredoc", kit, heredoc(100_000), reason),
    row("1 MB heredoc", kit, heredoc(1_000_000), reason, 10),
  ];
  return [...(await compare(rows, context.runs)), ...(await compare(sizes, Math.min(context.runs, 5)))];
}

function row(name: string, installation: Installation, line: string, reason: string, time?: number): Row {
  const payload = JSON.stringify(bashEvent(line, { cwd: installation.project.dir }));
  const isRight = ([stdout = ""]: string[]) => stdout.includes('"deny"') && stdout.includes(reason);
  return { ...installation, name, payload, isRight, limits: { time } };
}
