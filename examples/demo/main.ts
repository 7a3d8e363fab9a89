// Sets up a scratch project with kit, then has each real client try two commands in it.
import { execFileSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readFileSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { styleText } from "node:util";
import { runClaude, runCodex, type ToolResult } from "@kit/testing";

const EXAMPLES = join(import.meta.dirname, "..");
const KIT = join(EXAMPLES, "node_modules/@kit/cli/dist/bin.js");
const HOOK = ".claude/hooks/no-force-push.ts";

// The scratch project has no commits and no remote, so the push would do nothing even if it ran.
const STEPS = [
  { command: "git push --force", stopped: true, answer: "A force push can erase" },
  { command: "git status --short --branch", stopped: false, answer: "No commits yet on main" },
];

const root = realpathSync(mkdtempSync(join(tmpdir(), "kit-demo-")));
const [project, home] = [join(root, "project"), join(root, "home")];

/** Each is allowed every shell command, so that only the hook can stop one. */
const CLIENTS: Record<string, (commands: string[]) => Promise<{ toolResults: ToolResult[]; stderr: string }>> = {
  "Claude Code": (commands) =>
    runClaude({
      cwd: project,
      home,
      claudeBin: join(EXAMPLES, "node_modules/.bin/claude"),
      args: ["--allowedTools", "Bash"],
      script: commands.map((command) => ({ tool: "Bash", input: { command } })),
    }),
  // Codex skips hooks until the user has approved them. runCodex stands in for that.
  Codex: (commands) =>
    runCodex({
      cwd: project,
      home,
      codexBin: join(EXAMPLES, "node_modules/.bin/codex"),
      args: ["--config", 'approval_policy="never"'],
      script: commands.map((command) => ({ tool: "Bash", input: { command } })),
    }),
};

try {
  setUpProject();
  const outcomes: boolean[] = [];
  for (const [name, runClient] of Object.entries(CLIENTS)) {
    heading(`The real ${name}, with a scripted model (no account, no network)`);
    const { toolResults, stderr } = await runClient(STEPS.map((step) => step.command));
    const shown = STEPS.map((step, index) => showStep(step, toolResults[index]));
    if (shown.includes(false)) console.error(stderr);
    outcomes.push(...shown);
  }
  const passed = !outcomes.includes(false);
  heading(
    passed ? "On both clients, the same hook stopped one command and let the other through." : "The demo failed.",
  );
  process.exitCode = passed ? 0 : 1;
} finally {
  rmSync(root, { recursive: true, force: true, maxRetries: 3 });
}

function setUpProject(): void {
  mkdirSync(join(project, ".claude/hooks"), { recursive: true });
  mkdirSync(home);
  run("git", ["init", "--quiet", "--initial-branch=main"]);
  kit("init", "--client", "all");

  const source = readFileSync(join(EXAMPLES, "both-clients", HOOK), "utf8");
  writeFileSync(join(project, HOOK), source);
  heading(`$ cat ${HOOK}`);
  console.log(indent(source));
  kit("install", HOOK);
}

/** Prints what became of a command, and tells whether that is what should have. */
function showStep(step: (typeof STEPS)[number], result: ToolResult | undefined): boolean {
  const expected = result?.isError === step.stopped && result.text.includes(step.answer);
  const outcome = step.stopped ? "stopped by the hook" : "let through";
  const label = expected ? styleText(step.stopped ? "red" : "green", outcome) : `should have been ${outcome}`;
  console.log(`\n  The model runs ${styleText("cyan", step.command)}: ${label}`);
  console.log(indent(result?.text ?? "(no result)", "  │ "));
  return expected;
}

function kit(...args: string[]): void {
  heading(`$ kit ${args.join(" ")}`);
  console.log(indent(run(process.execPath, [KIT, ...args])));
}

function run(program: string, args: string[]): string {
  return execFileSync(program, args, { cwd: project, env: { PATH: process.env.PATH, HOME: home }, encoding: "utf8" });
}

function heading(text: string): void {
  console.log(`\n${styleText("bold", text)}`);
}

function indent(text: string, margin = "  "): string {
  return text.trimEnd().replace(/^/gm, margin);
}
