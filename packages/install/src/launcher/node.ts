import { WHY } from "@kit/clients/settings";
import { CHECKSUMS } from "../vendor/engine-changes.ts";
import { FIND_KIT } from "./find-kit.ts";
import { HOOK_RECORD, HOOK_SOURCE, type LauncherKind, REASONS, REPLIES } from "./replies.ts";

const { stringify } = JSON;

/** Code for what kit is told of its hooks' place, the folder that holds their configs, and why it did not start. */
const PARTS: Record<LauncherKind, { folder: string; configDir: string; why: string }> = {
  project: {
    folder: 'path.resolve(__dirname, "../..")',
    configDir: 'path.join(folder, ".claude")',
    why: `fs.existsSync(path.join(folder, "${CHECKSUMS}"))\n    ? ${stringify(REASONS.vendored)}\n    : ${stringify(REASONS.project)}`,
  },
  user: { folder: '""', configDir: "userDir", why: stringify(REASONS.user) },
  plugin: { folder: "__dirname", configDir: "folder", why: stringify(REASONS.plugin) },
};

const PLUGIN_ENV = `
// Python would leave its caches in the plugin's folder.
Object.assign(process.env, { PYTHONDONTWRITEBYTECODE: "1", KIT_PLUGIN_DIR: path.dirname(folder) });`;

/** The launcher for Windows. It takes the client and the event, and prints the reply and nothing else. */
export function nodeLauncher(kind: LauncherKind): string {
  const { folder, configDir, why } = PARTS[kind];
  const replies = Object.entries(REPLIES).map(([key, reply]) => `  ${stringify(key)}: ${stringify(reply)},`);
  return String.raw`// On Windows, finds kit and hands it the event. kit rewrites this file, so formatters and linters must leave it.
/* eslint-disable */ /* eslint no-ternary: 2 -- broken on purpose, or ESLint would warn that nothing needed disabling */
// biome-ignore-all lint: generated
// biome-ignore-all format: generated
// prettier-ignore
{
${FIND_KIT}

const [client, event] = process.argv.slice(-2);
const folder = ${folder};${kind === "plugin" ? PLUGIN_ENV : ""}

// PowerShell would pass the reply through the console's code page.
function reply(text) {
  const escaped = (unit) => "\\u" + unit.charCodeAt(0).toString(16).padStart(4, "0");
  process.stdout.write(text.startsWith("{") ? text.replace(/[^\0-~]/g, escaped) : text);
}

function fail(text, code) {
  process.stderr.write(text);
  process.exitCode = code;
}

// kit replies on descriptor 3, out of reach of what hooks print. No shell of Windows can open it for Node, nor can Node
// move its own output there, hence the second process. What that prints goes to a file, which no child can keep waiting.
function start(kit) {
  const file = path.join(require("node:os").tmpdir(), "kit-" + process.pid + Math.random().toString(36).slice(1));
  let output = 2;
  try {
    output = fs.openSync(file, "ax+", 0o600);
    fs.unlinkSync(file);
  } catch {}
  const args = [path.join(kit, "dist/hook.cjs"), "${kind}", client, event, folder.replaceAll(path.sep, "/")];
  const options = { stdio: [0, output, output, "pipe"], maxBuffer: Infinity, windowsHide: true };
  const run = require("node:child_process").spawnSync(process.execPath, args, options);
  reply(String(run.output?.[3] ?? ""));
  if (run.status === 0) return;
  const printed = Buffer.alloc(8192);
  const size = output === 2 ? 0 : fs.readSync(output, printed, 0, printed.length, 0);
  fail(run.error ? "kit: " + run.error.message : printed.subarray(0, size), run.status ?? 1);
}

const REPLIES = {
${replies.join("\n")}
};

// A guard that cannot run holds the call; anything else is a warning.
function answerWithoutKit() {
  process.stdin.resume();
  const why = ${why};
  const configs = ["kit.json", "kit.local.json"].map((name) => read(path.join(${configDir}, name))).join();
  const count = (pattern) => configs.replace(/\s/g, "").split(pattern).length;
  const isRecorded = count(/${HOOK_SOURCE}/) <= count(/${HOOK_RECORD}/);
  // Hooks that run only after a call have this entry too, for a look at the files. It guards nothing, unless a hook has no
  // record of its events yet.
  if (event === "PreToolUse" && isRecorded && configs.includes('"PostToolUse') && !configs.includes('"PreToolUse"')) return;
  const isGuarded = /"onFailure": *"block"/.test(configs);
  const own = REPLIES[client + ":" + event] ?? REPLIES["*:" + event];
  if (!own && (isGuarded || event === "WorktreeCreate")) return fail(why + "\n", 1);
  if (own?.ifGuarded && !isGuarded) return;
  if (own?.markedBy)
    try {
      fs.mkdirSync(path.join(userDir, "kit/state"), { recursive: true, mode: 0o700 });
      fs.writeFileSync(path.join(userDir, "kit/state/asked-without-kit-" + (process.env[own.markedBy] ?? "")), "");
    } catch {}
  reply(JSON.stringify(own?.reply ?? { systemMessage: why }).replaceAll("${WHY}", why) + "\n");
}

const kit = findKit("${kind}", folder);
if (kit) start(kit);
else answerWithoutKit();
}
`;
}
