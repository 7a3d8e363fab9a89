// The reader of PowerShell and cmd.exe. It is built apart, so that only a line that needs it loads it, and is no public API.
import { call } from "./powershell/call.ts";
import { evaluate } from "./powershell/evaluate.ts";
import { followProgram } from "./powershell/programs.ts";
import { Session } from "./powershell/session.ts";
import { parsePowerShell } from "./powershell/syntax/statements.ts";
import { systemLoss } from "./powershell/system.ts";
import { walk } from "./powershell/walk.ts";
import type { Reader } from "./shell/powershell.ts";
import { childState } from "./shell/state.ts";

const WALKER = { walk, evaluate, call };

const reader: Reader = {
  line(host, analysis, line, state, scope) {
    new Session(host, WALKER, analysis, state).script(parsePowerShell(line), scope);
  },
  program(host, analysis, program, command, state, scope) {
    const loss = systemLoss(program, command);
    if (loss) command.systemLoss = loss;
    return followProgram(new Session(host, WALKER, analysis, childState(state)), program, command, scope);
  },
};

/** For `@kit/effects` itself. */
export const windowsReader: unknown = reader;
