// Run by Windows' Node, beside a copy of the CLI's dist as node_modules. Prints what the built guards make of each call.
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import { runInThisContext } from "node:vm";
import { defineHook, deny } from "@kit/runtime";
import { testHook } from "@kit/testing";

const require = createRequire(import.meta.url);
const bundles = {};
function load(id) {
  const name = id === "@kit/effects" ? "effects" : /^kit:(.+)/.exec(id)?.[1];
  return name ? (bundles[name] ??= bundle(name)) : require(id);
}
function bundle(name) {
  const [file, exports] = [require.resolve(`./node_modules/hook-${name}.cjs`), {}];
  runInThisContext(readFileSync(file, "utf8"))(exports, load, file, dirname(file));
  return exports;
}
const { guards } = load("kit:guards");
const migrations = defineHook({
  on: "PreToolUse",
  files: ["/migrations/"],
  // What a hook is handed must compare with what node:path makes.
  run: (_, { files, checkoutDir }) =>
    files[0].toLowerCase().startsWith(join(checkoutDir, "migrations").toLowerCase()) ? deny("Frozen") : undefined,
});
const hooks = [migrations, ...["safe-shell", "protect-files", "protect-secrets"].map((name) => guards[name]().default)];

const { files, calls, cwd } = JSON.parse(readFileSync("calls.json", "utf8"));
for (const [path, text] of Object.entries(files)) {
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, text);
}
const outcomes = [];
for (const [tool_name, text] of calls) {
  const tool_input = tool_name === "Bash" ? { command: text } : { file_path: text, content: "x" };
  const event = { hook_event_name: "PreToolUse", session_id: "s", cwd, tool_name, tool_input };
  const { outcome, errors } = await testHook(hooks, event, { client: "claude-code" });
  outcomes.push(errors[0] ?? outcome);
}
writeFileSync("outcomes.json", JSON.stringify(outcomes));
