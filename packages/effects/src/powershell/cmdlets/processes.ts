// The cmdlets that run other code, and those that act on the machine.
import { deeper, type Scope, toCommand, toSource } from "../../shell/analysis.ts";
import type { ShellCommand } from "../../shell/types.ts";
import { isKnown, joinValues, sourcesOf, textOf, toWord, type Value } from "../../shell/word.ts";
import { asPath, known, knownText, thing } from "../items.ts";
import type { Session } from "../session.ts";
import { parsePowerShell } from "../syntax/statements.ts";
import { ERASES_DISK } from "../system.ts";
import type { Call, Cmdlet } from "./binding.ts";

/** Follows text that is run as PowerShell in the same session. `from` is given for a script that the line saved. */
export function runText(
  session: Session,
  name: string | Value,
  code: Value,
  scope: Scope,
  from?: ShellCommand["codeFrom"],
): void {
  const { analysis } = session;
  const command = { ...toCommand([toWord(name)], session.state, scope), codeFrom: from ?? sourcesOf(code) };
  analysis.commands.push(command);
  if ((from && !code.some((part) => isKnown(part) && part.text.trim())) || !session.affords(scope, [code])) return;
  if (!code.every(isKnown)) command.unknown = "script";
  const inner = deeper(scope, { wrappers: [...scope.wrappers, "eval"], stdin: undefined, source: undefined });
  session.script(parsePowerShell(toSource(analysis, code)), inner);
}

function start(call: Call): void {
  const { session } = call;
  const before = session.state;
  const [folder] = call.values("WorkingDirectory");
  for (const path of [...call.values("RedirectStandardOutput"), ...call.values("RedirectStandardError")])
    call.quietly("truncate", "-s", "0", "--", asPath(path, false));
  if (folder) call.quietly("cd", asPath(folder, false));
  // The arguments are joined by spaces, and the program splits them again.
  const line = toSource(session.analysis, joinValues([...call.values("ArgumentList"), ...call.rest], " "));
  const args = (line.match(/(?:"[^"]*"|\S)+/g) ?? []).map((word) => ({
    items: [session.text(word.replaceAll('"', ""))],
  }));
  const [program] = call.values("FilePath");
  if (program)
    session.walker.call(session, program, args, deeper(call.scope, { stdout: undefined, stdinReplaced: true }));
  session.state = before;
}

function create(call: Call): void {
  const type =
    knownText(call.values("TypeName"))
      ?.toLowerCase()
      .replace(/^system\./, "") ?? "";
  const cmdlet = { "io.streamreader": "Get-Content", "io.streamwriter": "Clear-Content" }[type];
  if (cmdlet)
    call.session.walker.call(
      call.session,
      known(cmdlet),
      [{ items: call.values("ArgumentList").slice(0, 1) }],
      call.scope,
    );
  else call.gives([thing(`[${type}]`, { type })]);
}

const harmful = (name: string, loss: string): Cmdlet => ({
  names: name,
  does(call) {
    const command = call.run(name, ...call.rest.map(textOf));
    if (command) command.systemLoss = loss;
  },
});

export const PROCESS_CMDLETS: Cmdlet[] = [
  {
    names: "Invoke-Expression iex",
    positional: "Command",
    does: (call) =>
      runText(
        call.session,
        "Invoke-Expression",
        call.has("Command") ? joinValues(call.values("Command"), "\n") : (call.scope.stdin?.value ?? []),
        call.scope,
      ),
  },
  {
    names: "Invoke-Command icm Start-Job sajb Start-ThreadJob Measure-Command",
    positional: "ScriptBlock|Expression",
    valued: "ArgumentList|Args ComputerName|Cn Session Name FilePath",
    does({ session, scope, ...call }) {
      const args = call.values("ArgumentList").map((item) => ({ items: [item] }));
      for (const block of [...call.values("ScriptBlock"), ...call.rest])
        session.maybe(scope, (inner) => session.walker.call(session, block, args, inner));
    },
  },
  {
    names: "Start-Process saps start",
    positional: "FilePath|Path ArgumentList|Args",
    valued:
      "WorkingDirectory RedirectStandardOutput|RSO RedirectStandardError|RSE RedirectStandardInput|RSI Verb WindowStyle Environment",
    switches: "Wait NoNewWindow|nnw PassThru",
    does: start,
  },
  { names: "New-Object", positional: "TypeName|ComObject ArgumentList|Args", valued: "Property", does: create },
  ...["Format-Volume", "Clear-Disk", "Initialize-Disk", "Remove-Partition", "Remove-VirtualDisk"].map((name) =>
    harmful(name, ERASES_DISK),
  ),
];
