// Takes the kit on PATH through its main job, with its entries run by each shell named. It needs only git.
// Usage: node smoke.mjs SHELL...
import assert from "node:assert/strict";
import { execFileSync, execSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readFileSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

const root = realpathSync.native(mkdtempSync(join(tmpdir(), "kit-smoke-")));
const cwd = join(root, "My Project");
const env = { ...process.env, CLAUDE_CONFIG_DIR: join(root, "config"), CLAUDE_PROJECT_DIR: cwd };
const options = { cwd, env, encoding: "utf8", windowsHide: true };
const run = (line) => execSync(line, options);

const shells = process.argv.slice(2);

/** Runs kit's entry for an event, as Claude Code would. */
function fire(shell, event, fields) {
  const { hooks } = JSON.parse(readFileSync(join(cwd, ".claude/settings.json"), "utf8"));
  const input = JSON.stringify({ hook_event_name: event, session_id: "smoke", prompt_id: "one", cwd, ...fields });
  const flags = /powershell|pwsh/.test(shell) ? ["-NoProfile", "-Command"] : ["-c"];
  return execFileSync(shell, [...flags, hooks[event][0].hooks[0].command], { ...options, input });
}

function write(name) {
  return { tool_name: "Write", tool_use_id: name, tool_input: { file_path: join(cwd, name), content: "after" } };
}

mkdirSync(cwd);
const notes = join(cwd, "notes.txt");
writeFileSync(notes, "before");
run("git init --quiet");
run("kit init --client claude-code");
run("kit install protect-files safe-shell checkpoints");
assert.match(run("kit try --write .env"), /protect-files/);

for (const shell of shells) assert.match(fire(shell, "PreToolUse", write(".env")), /"deny"/, shell);
assert.match(run("kit logs"), /protect-files/);

assert.doesNotMatch(fire(shells[0], "PreToolUse", write("notes.txt")), /"deny"/);
writeFileSync(notes, "after");
fire(shells[0], "PostToolUse", { ...write("notes.txt"), tool_response: {} });
run("kit undo --yes");
assert.equal(readFileSync(notes, "utf8"), "before");

run("kit usage");
run("kit doctor");
rmSync(root, { recursive: true, maxRetries: 5 });
console.log(`kit works on ${process.platform}.`);
