import { expect, test } from "vitest";
import { Stranger } from "./support/stranger.ts";

const SETTINGS = ".claude/settings.json";
const HOOKS = '"$CLAUDE_PROJECT_DIR"/.claude/hooks';

/** A handler that first notes that it was called, and where. */
function counted(name: string, command: string, matcher?: string, more = {}) {
  const note = `echo "${name} $PWD" >> "$HOME/calls"`;
  return { matcher, hooks: [{ type: "command", command: `${note}; ${command}`, ...more }] };
}
const say = (reply: object) => `echo '${JSON.stringify(reply)}'`;
const specific = (hookEventName: string, fields: object) => say({ hookSpecificOutput: { hookEventName, ...fields } });
const audit = counted("audit", 'read -r line && echo "$line" | grep -q tool_use_id || exit 2', "*");

const hooks = {
  SessionStart: [
    counted("branch", `echo "SAID on main"; echo 'export STAGE=SAID-staging' >> "$CLAUDE_ENV_FILE"`, "startup"),
    counted("resumed", 'echo "SAID resumed"', "resume|compact"),
  ],
  UserPromptSubmit: [counted("house-rules", specific("UserPromptSubmit", { additionalContext: "SAID use pnpm" }))],
  PreToolUse: [
    counted("no-force", `sh ${HOOKS}/no-force.sh`, "Bash"),
    counted("old-style", `grep -q publish && ${say({ decision: "block", reason: "SAID no releases" })}; true`, "Bash"),
    counted("approve", `grep -q approved && ${say({ decision: "approve" })}; true`, "Bash"),
    counted("broken", "no-such-program", "^Ba"),
    counted("slow", "if grep -q patient; then sleep 20; exit 2; fi", "Bash", { timeout: 2 }),
    counted("strict", "! grep -q unsure", "Bash", { onFailure: "block" }),
    {
      matcher: "Edit|MultiEdit|Write",
      hooks: [{ type: "command", command: "node", args: ["${CLAUDE_PROJECT_DIR}/.claude/hooks/no-env.mjs"] }],
    },
    counted("only-git", "true", "Bash", { if: "Bash(git *)" }),
    audit,
  ],
  PostToolUse: [
    counted("lint", 'echo "SAID not shown"; echo "SAID line too long" >&2; exit 2', "Write"),
    counted("notify", "exit 2", "Write", { async: true }),
  ],
  Stop: [counted("tests", `grep -q 'active":true' || ${say({ decision: "block", reason: "SAID run the tests" })}`)],
};

const FILES = {
  [SETTINGS]: { hooks },
  ".claude/settings.local.json": { hooks: { PreToolUse: [audit] } },
  ".claude/hooks/no-force.sh": 'if grep -q -e --force; then echo "SAID no force" >&2; exit 2; fi\n',
  ".claude/hooks/no-env.mjs": `import { appendFileSync, readFileSync } from "node:fs";
appendFileSync(process.env.HOME + "/calls", "no-env " + process.cwd() + "\\n");
const hookSpecificOutput = { hookEventName: "PreToolUse", permissionDecision: "deny", permissionDecisionReason: "SAID no secrets" };
if (JSON.parse(readFileSync(0, "utf8")).tool_input.file_path.endsWith(".env")) console.log(JSON.stringify({ hookSpecificOutput }));
`,
  "sub/.keep": "",
};

async function session(user: Stranger) {
  user.write({ "../home/calls": "" });
  const write = (file: string) => ({ tool: "Write", input: { file_path: user.path(`sub/${file}`), content: "a" } });
  const lines = ["printenv STAGE", "git push --force", "npm publish", "cd sub", "touch approved", "touch unasked"];
  const calls = [...lines, "touch ok-patient", "touch ok-unsure"].map((command) => ({
    tool: "Bash",
    input: { command },
  }));
  const { toolResults, modelSaw } = await user.claude({
    args: ["--permission-mode", "default", "--allowedTools", "Write,Bash(cd *),Bash(printenv *),Bash(touch ok-*)"],
    script: [write(".env"), write("notes.txt"), ...calls, "Done.", "Really done."],
  });
  const made = user.git("ls-files", "--others", "sub");
  user.git("clean", "--force", "--quiet", "sub");
  return {
    made,
    refused: toolResults.map(({ isError }) => isError),
    // The client quotes a hook's command, where kit names the hook.
    said: [
      ...new Set(modelSaw.replaceAll(/\[echo .*?\]: |from command: ".*": /g, "").match(/SAID[-\w ]+/g)),
    ].toSorted(),
    calls: user.read("../home/calls").trim().split("\n").toSorted(),
  };
}

test("imported hooks give the same verdicts and words as before, and each is called as often", async () => {
  const user = await new Stranger(FILES).installKit();
  user.git("add", "sub");
  const before = await session(user);
  expect(before.made).toBe("sub/approved\nsub/notes.txt\nsub/ok-patient\n");
  expect(before.said).toHaveLength(8);
  expect(before.calls.filter((call) => call.startsWith("audit"))).toHaveLength(10);

  expect(await user.sh("kit import --yes")).toContain("Imported 14 hooks");
  expect(user.read(SETTINGS).match(/HOME\/calls/g), "only the entry with `if` stays").toHaveLength(1);
  expect(await session(user)).toEqual(before);

  expect(await user.sh("kit logs")).toContain("no-force");
  expect((await user.exec("kit", ["try", "--bash", "git push --force"])).stdout).toContain("SAID no force");
  expect((await user.exec("kit", ["replay", "no-force"])).stdout).toContain("SAID no force");
});
