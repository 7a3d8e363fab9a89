// Has a released kit set up a project and guard a session of each client, and records what it left on disk for
// e2e/released.e2e.test.ts. Usage: node scripts/record-release.mjs <a built checkout of the release>
import { execFileSync } from "node:child_process";
import { cpSync, mkdirSync, mkdtempSync, readdirSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, dirname, join, relative } from "node:path";
import { approveCodexHooks } from "../test-support/codex-trust.ts";
import { tool } from "../test-support/project.ts";
import { readEntry, RECORDING, withoutPlaces } from "../e2e/support/recording.ts";
import { runClaude, runCodex } from "../packages/testing/dist/index.js";

const SESSION = "11111111-2222-4333-8444-555555555555";
const HOOKS = join(import.meta.dirname, "../e2e/fixtures/released-hooks");

/** Of the home folder, kit's files and the clients' settings. V8's code cache fits one file on one machine. */
const KEPT =
  /^My Project\/(?!\.git\/)|^home\/\.claude\/(?:kit|hooks|node_modules|settings\.json|\.gitignore)|^home\/\.codex\/(?:config\.toml|hooks\.json)$/;
const isKept = (path) => KEPT.test(path) && !path.endsWith(".v8");

if (!process.argv[2]) throw new Error("Name a built checkout of the release.");
const clone = realpathSync(process.argv[2]);
const root = realpathSync(mkdtempSync(join(tmpdir(), "kit-")));
const [cwd, home] = [join(root, "My Project"), join(root, "home")];
const env = { HOME: home, PATH: [dirname(process.execPath), "/usr/bin", "/bin"].join(delimiter) };
const run = (program, ...args) => execFileSync(program, args, { cwd, env, encoding: "utf8" });
const kit = (...args) => run(process.execPath, join(clone, "packages/cli/dist/bin.js"), ...args);
const bash = (command) => ({ tool: "Bash", input: { command } });

function setUp() {
  cpSync(join(HOOKS, "project"), join(cwd, ".claude/hooks"), { recursive: true });
  cpSync(join(HOOKS, "user"), join(home, ".claude/hooks"), { recursive: true });
  run("git", "init", "--quiet");
  // An entry of the user's own, for a script that answers by itself.
  const audit = { type: "command", command: 'node "$CLAUDE_PROJECT_DIR/.claude/hooks/by-hand.mjs"' };
  const settings = { hooks: { PreToolUse: [{ matcher: "Bash", hooks: [audit] }] } };
  writeFileSync(join(cwd, ".claude/settings.json"), `${JSON.stringify(settings, null, 2)}\n`);

  kit("init", "--client", "all");
  const files = ["release.ts", "no-deploy.json", "notes.ts", "budget.ts", "audit.ts", "PreToolUse/plain.ts"];
  kit("install", ...files.map((file) => `.claude/hooks/${file}`));
  kit("install", ".claude/hooks/no-publish.ts", "--options", '{"command":"echo publish"}');
  kit("install", "protect-files", "--options", '{"patterns":["/migrations/"]}');
  kit("install", "safe-shell", "--copy");
  kit("install", ".claude/hooks/mine.local.ts", "--scope", "local");
  kit("install", ".claude/hooks/strict.ts");
  kit("disable", "strict");
  kit("init", "--client", "all", "--scope", "user");
  kit("install", join(home, ".claude/hooks/everywhere.ts"), "--scope", "user");
}

async function useClients() {
  await approveCodexHooks(env, join(home, ".codex"), cwd);
  const script = [bash("echo publish"), bash("echo count")];
  const args = ["--session-id", SESSION, "--allowedTools", "Bash"];
  const runs = [
    await runClaude({ claudeBin: tool("claude"), cwd, home, env, args, script }),
    await runCodex({ codexBin: tool("codex"), cwd, home, env, trust: false, script }),
  ];
  for (const { toolResults, stderr } of runs) {
    if (!toolResults[0]?.text.includes("Releases go through CI"))
      throw new Error(`The release's guard did not hold: ${JSON.stringify(toolResults)}\n${stderr}`);
  }
}

/** Every file and link, with links not followed. */
function pathsIn(folder) {
  return readdirSync(folder, { withFileTypes: true }).flatMap((entry) => {
    const path = join(folder, entry.name);
    return entry.isDirectory() ? pathsIn(path) : [relative(root, path)];
  });
}

try {
  mkdirSync(cwd);
  setUp();
  await useClients();
  const places = { root, clone };
  const recording = {
    commit: run("git", "-C", clone, "rev-parse", "--short", "HEAD").trim(),
    session: SESSION,
    printed: { logs: JSON.parse(kit("logs", "--json", "-n", "100")), show: JSON.parse(kit("show", "--json")) },
    entries: Object.fromEntries(
      pathsIn(root)
        .filter(isKept)
        .toSorted()
        .map((path) => readEntry(path, places)),
    ),
  };
  writeFileSync(RECORDING, `${withoutPlaces(JSON.stringify(recording, null, 2), places)}\n`);
} finally {
  rmSync(root, { recursive: true, force: true });
}
