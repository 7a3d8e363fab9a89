// What one guarded tool call costs, with one hook and with ten.
import { bashEvent, codexBashEvent, geminiBashEvent } from "@kit/testing";
import { installFloor } from "../contenders/floor.ts";
import { asyncKitGuard, installKit, installPlugin, kitGuard, vendorKit } from "../contenders/kit.ts";
import { installCcHooksTs, installGoodfoot } from "../contenders/peers.ts";
import { compare, type Row } from "../harness/compare.ts";
import type { Installation } from "../harness/measure.ts";
import type { SuiteContext } from "../harness/suite.ts";

const COMMAND = "npm publish";
const ONE = [COMMAND];
const TEN = [COMMAND, ...Array.from({ length: 9 }, (_, index) => `deploy-${index}`)];

export default async function startup(context: SuiteContext): Promise<string[]> {
  const rows = [
    row("bare Node script", installFloor(context)),
    row("kit, 1 hook", installKit(context, ONE.map(kitGuard)), { time: 1.0, memory: 1.3 }),
    row("kit, 10 hooks", installKit(context, TEN.map(kitGuard)), { time: 1.1, memory: 1.3 }),
    row("kit, 1 async hook", installKit(context, ONE.map(asyncKitGuard)), { time: 1.0, memory: 1.3 }),
    row("kit, 10 async hooks", installKit(context, TEN.map(asyncKitGuard)), { time: 1.1, memory: 1.3 }),
    row("kit vendored, 1 hook", vendorKit(installKit(context, ONE.map(kitGuard))), { time: 1.0, memory: 1.3 }),
    row("kit plugin, 1 hook", installPlugin(context, ONE.map(kitGuard)), { time: 1.0, memory: 1.3 }),
    row("kit plugin, 10 hooks", installPlugin(context, TEN.map(kitGuard)), { time: 1.1, memory: 1.3 }),
    codexRow("kit on Codex, 1 hook", context, ONE, { time: 1.0, memory: 1.3 }),
    codexRow("kit on Codex, 10 hooks", context, TEN, { time: 1.1, memory: 1.3 }),
  ];
  if (context.peers) {
    rows.push(
      row("@goodfoot/claude-code-hooks, 1 hook", installGoodfoot(context, ONE)),
      row("@goodfoot/claude-code-hooks, 10 hooks", installGoodfoot(context, TEN)),
      row("cc-hooks-ts, 1 hook", installCcHooksTs(context, ONE)),
      row("cc-hooks-ts, 10 hooks", installCcHooksTs(context, TEN)),
    );
  }
  return [...(await compare(rows, context.runs)), ...(await compare(geminiRows(context), context.runs))];
}

function row(name: string, installation: Installation, limits?: Row["limits"]): Row {
  const payload = JSON.stringify(bashEvent(COMMAND, { cwd: installation.project.dir }));
  return { ...installation, name, limits, payload, isRight: (stdouts) => stdouts.some(isTheGuardsDenial) };
}

function codexRow(name: string, context: SuiteContext, banned: string[], limits: Row["limits"]): Row {
  const installation = installKit(context, banned.map(kitGuard), "PreToolUse", "codex");
  const payload = JSON.stringify(codexBashEvent(COMMAND, { cwd: installation.project.dir }));
  return { ...row(name, installation, limits), payload };
}

/** Gemini CLI's call against Claude Code's. It comes through bash, which stays to keep the deadline. */
function geminiRows(context: SuiteContext): Row[] {
  const installation = installKit(context, ONE.map(kitGuard), "PreToolUse", "gemini");
  const { dir, env } = installation.project;
  Object.assign(env, { GEMINI_PROJECT_DIR: dir });
  const denial = JSON.stringify({ decision: "deny", reason: `Denied by the hook "guard-0": Not allowed: ${COMMAND}` });
  const gemini = {
    ...row("kit on Gemini CLI, 1 hook", installation, { time: 1.1, memory: 1.05 }),
    shell: "bash",
    payload: JSON.stringify(geminiBashEvent(COMMAND, { cwd: dir })),
    isRight: ([stdout = ""]: string[]) => stdout.includes(denial.slice(1, -1)),
  };
  return [row("kit on Claude Code, 1 hook", installKit(context, ONE.map(kitGuard))), gemini];
}

/** The reason must be the guard's own and no more: a hook that fails to load can also end in a denial. */
export function isTheGuardsDenial(stdout: string): boolean {
  if (!stdout.startsWith("{")) return false;
  const { hookSpecificOutput: output } = JSON.parse(stdout) as { hookSpecificOutput?: Record<string, string> };
  return (
    output?.hookEventName === "PreToolUse" &&
    output.permissionDecision === "deny" &&
    output.permissionDecisionReason?.replace(/^Denied by the hook "(?:bench:)?guard-0": /, "") ===
      `Not allowed: ${COMMAND}`
  );
}
