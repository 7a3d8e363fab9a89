import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { attempt, checkoutOf, readText } from "@kit/shared";
import { parse } from "jsonc-parser";
import { byteOrderMark } from "../common/doctor/byte-order-mark.ts";
import type { Doctor, DoctorContext, SettingsFile } from "../common/doctor/contract.ts";
import { at, fault, type Finding, inFile, type Remark, warning } from "../common/doctor/finding.ts";
import { timeoutRemarks } from "../common/doctor/timeouts.ts";
import { trustFindings } from "../common/doctor/trust.ts";
import type { Handler } from "../common/settings/contract.ts";
import { matcherGroups } from "../common/settings/groups.ts";
import { copilotHome } from "./paths.ts";
import { settings } from "./settings.ts";
import { isTrusted } from "./settings/trust.ts";
import { BUILT_IN, toolName } from "./wire/mcp-names.ts";

/** A file whose handlers Copilot runs if it is started here. */
interface HookFile {
  path: string;
  handlers: Handler[];
}

export const doctor: Doctor = {
  settings,
  tools: { noun: "tool", names: BUILT_IN, tools: true },
  checkFiles(files, context) {
    const own = files.filter(({ scope, handlers }) => scope !== "user" && handlers.some(({ ours }) => ours));
    const isSetUp = files.some(({ handlers }) => handlers.some(({ ours }) => ours));
    // It also runs a project that is set up for Claude Code alone, which matters only to someone who has it.
    if (!isSetUp && !existsSync(copilotHome())) return [];
    const root = checkoutOf(context.projectDir).folders.at(-1) ?? context.projectDir;
    const borrowed = claudeCodeFiles(root);
    const native = nativeFiles(root);
    // With entries of its own, Copilot needs nothing of kit's from Claude Code's files.
    const needed = [...native, ...(own.length > 0 ? [] : borrowed)].filter(({ handlers }) => handlers.length > 0);
    const findings = [
      ...needed.flatMap(({ path }) => byteOrderMark(path, "Copilot CLI ignores this whole file")),
      ...placeFindings(root, context, own),
      ...borrowed.flatMap((file) => inFile(file.path, dropRemarks(file, own.length > 0))),
      ...[...borrowed, ...native].flatMap(({ path, handlers }) => inFile(path, handlers.flatMap(remarksOn))),
    ];
    return isSetUp ? findings : findings.map((finding) => ({ ...finding, severity: "warning" }));
  },
};

/** Whether Copilot loads the project's entries at all. */
function placeFindings(root: string, { projectDir }: DoctorContext, own: readonly SettingsFile[]): Finding[] {
  const [file] = [...own, ...claudeCodeFiles(projectDir).filter(({ handlers }) => handlers.some(({ ours }) => ours))];
  if (!file) return [];
  if (projectDir !== root) {
    const problem = `Copilot CLI reads hooks only at the root of the repository, so it never runs this project's.`;
    return inFile(file.path, [fault("entry-invalid", problem, `Install them in ${root}.`)]);
  }
  const problem = "Copilot CLI has not been told to trust this folder, so it skips these hooks without a word.";
  const cure = `Start it in ${root} and have it remember the folder. --trust-folder lasts for one run, and not from a subfolder.`;
  return trustFindings(file.path, "Copilot CLI", () => isTrusted(root), fault("trust", problem, cure));
}

/** The events of Claude Code's that Copilot checks: with their matchers, and all of them. */
const MATCHED = ["PreToolUse", "PostToolUse", "PermissionRequest", "SubagentStart", "PreCompact", "Notification"];
const READ = [
  ...MATCHED,
  ..."PostToolUseFailure UserPromptSubmit SessionStart SessionEnd Stop SubagentStop".split(" "),
];

/** One handler that Copilot cannot read costs it the whole file, kit's entries included. */
function dropRemarks({ handlers }: HookFile, hasOwnEntries: boolean): Remark[] {
  if (hasOwnEntries || !handlers.some(({ ours }) => ours)) return [];
  const dropped = (place: string, cause: string, cure: string): Remark[] =>
    at(place, [fault("file-dropped", `Copilot CLI ignores this whole file, kit's entries too, for ${cause}.`, cure)]);
  return handlers.flatMap(({ event, matcher, matcherPlace, place, value: { type } }) => {
    if (matcher === "" && MATCHED.includes(event)) return dropped(matcherPlace, "an empty matcher", 'Write "*".');
    const isKnown = type === "command" || type === "http" || (type === "prompt" && event === "SessionStart");
    if (isKnown || !READ.includes(event)) return [];
    const cure = "Give it entries of its own: run kit init --client with copilot among the clients.";
    return dropped(`${place}.type`, `a handler of type ${JSON.stringify(type)}`, cure);
  });
}

function claudeCodeFiles(folder: string): HookFile[] {
  return ["settings.json", "settings.local.json"]
    .map((name) => join(folder, ".claude", name))
    .map((path) => ({ path, handlers: matcherGroups().handlersIn(readLeniently(path)) }));
}

function nativeFiles(root: string): HookFile[] {
  const folders = [join(root, ".github/hooks"), join(copilotHome(), "hooks")].filter(existsSync);
  const paths = folders.flatMap((folder) => readdirSync(folder).map((name) => join(folder, name)));
  return paths
    .filter((path) => path.endsWith(".json"))
    .map((path) => ({ path, handlers: settings.handlersIn(readLeniently(path)) }));
}

/** Gives nothing for a file that cannot be read. */
function readLeniently(path: string): unknown {
  return attempt((): unknown => parse(readText(path) ?? ""));
}

function remarksOn({ ours, event, value, place, matcher, matcherPlace }: Handler): Remark[] {
  if (ours) return [];
  const remarks = timeoutRemarks(value, "timeoutSec").map((one) => ({ ...one, place: `${place}.timeoutSec` }));
  const isGuard = /^[pP]reToolUse$/.test(event);
  if (isGuard && "command" in value && "args" in value) {
    const problem = 'Copilot CLI cannot run a handler with "args", and so denies every call that it matches.';
    remarks.push({ ...fault("entry-invalid", problem, 'Put the arguments in "command".'), place: `${place}.args` });
  }
  const mcpName = isGuard && typeof matcher === "string" && /^mcp__[\w-]+$/.test(matcher) && matcher;
  if (!mcpName) return remarks;
  const problem = `"${mcpName}" never matches on Copilot CLI, which calls that tool ${toolName(mcpName)}.`;
  return [...remarks, ...at(matcherPlace, [warning("matcher", problem, `Write ${mcpName}|${toolName(mcpName)}`)])];
}
