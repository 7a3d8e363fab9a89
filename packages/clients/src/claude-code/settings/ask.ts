import { execFile } from "node:child_process";
import { mkdirSync, writeFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { promisify } from "node:util";
import { isRecord, spawnArguments } from "@kit/shared";
import type { ClientProgram, SettingsFault } from "../../common/settings/contract.ts";
import { inScratchFolder } from "../../common/settings/scratch-folder.ts";

const TIME_LIMIT_MS = 15_000;

/** A complaint with these words costs only one value, so it is not why a file is dropped. */
const SKIPPED = /\b(?:ignored|skipped|removed)\b/i;

/**
 * Asks `claude doctor` about a settings file. Its list does not say which complaints cost the whole file, but it does
 * show the update channel. So the file is given a channel, and is dropped if that has no effect.
 */
export async function askClaude(claude: ClientProgram, text: string): Promise<SettingsFault[]> {
  const { complaints, applied } = await examine(claude, JSON.parse(text) as Record<string, unknown>);
  if (applied) return complaints;
  if (!(await examine(claude, {})).applied) throw new Error("claude doctor does not show whether a file applies");
  const culprits = complaints.filter(({ problem }) => !SKIPPED.test(problem));
  const unnamed = { place: "", problem: "is not valid", cure: "Run claude doctor.", dropsFile: true };
  return [
    ...complaints.map((one) => ({ ...one, dropsFile: culprits.includes(one) })),
    ...(culprits.length === 0 ? [unnamed] : []),
  ];
}

/**
 * Run in place, `claude doctor` writes to the user's home, starts their shell and uses their login. So it gets a copy,
 * as the settings of an untrusted folder in an empty home.
 */
function examine(
  { file, PATH }: ClientProgram,
  settings: Record<string, unknown>,
): Promise<{ complaints: SettingsFault[]; applied: boolean }> {
  return inScratchFolder(async (home) => {
    const cwd = join(home, "project");
    const copy = join(cwd, ".claude/settings.json");
    const { autoUpdatesChannel: channel = "latest", env } = settings;
    const marked = { ...settings, autoUpdatesChannel: channel === "latest" ? "stable" : channel };
    mkdirSync(join(cwd, ".claude"), { recursive: true });
    // The client takes any variables, and would apply some of them to itself.
    writeFileSync(copy, JSON.stringify(isRecord(env) ? { ...marked, env: {} } : marked));
    // It would ask npm where it is installed, which takes a second and lets npm look for updates.
    writeFileSync(join(home, "npm"), "#!/bin/sh\nexit 1\n", { mode: 0o700 });

    // Windows has names of its own for these folders.
    const folders = Object.fromEntries(["HOME", "USERPROFILE", "TMPDIR", "TEMP"].map((name) => [name, home]));
    const running = promisify(execFile)(
      ...spawnArguments(file, ["doctor"], {
        cwd,
        env: { PATH: home + delimiter + PATH, ...folders, CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: "1" },
        timeout: TIME_LIMIT_MS,
        killSignal: "SIGKILL",
      }),
    );
    running.child.stdin?.end();
    // It may exit with an error over its own installation, and still have answered.
    const { stdout = "" } = await running.catch((error: unknown) => error as { stdout?: string });
    const shown = /^Auto-update channel: (\w+)/m.exec(stdout)?.[1];
    if (!shown) throw new Error("claude doctor gave no answer that kit can read");
    return { complaints: complaintsIn(stdout, copy), applied: shown !== "latest" };
  });
}

/** Reads items such as `- <file> › hooks.Stop.0: <message>`, each perhaps with a line that suggests a fix. */
function complaintsIn(report: string, file: string): SettingsFault[] {
  const all = report.split(/^- /m).flatMap((item) => {
    const [, key, message] = (item.startsWith(file) && /^(?: › (.+?))?: (.+)/.exec(item.slice(file.length))) || [];
    if (!message) return [];
    return {
      place: key?.replaceAll(/\.(\d+)(?=\.|$)/g, "[$1]") ?? "",
      problem: `is not valid (${message.replace(/ — .*|\. Valid events: .*|\.$/, "")})`,
      cure: /^ {2}Suggested fix: (.+)/m.exec(item)?.[1] ?? "Correct or remove it.",
    };
  });
  // A bad handler is listed once as a whole, and again by its key.
  return all.filter(({ place }) => !place.endsWith("]") || !all.some((other) => other.place.startsWith(`${place}.`)));
}
