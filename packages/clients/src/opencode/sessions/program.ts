import { spawn, type StdioOptions } from "node:child_process";
import { once } from "node:events";
import { mkdtemp, open, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join, parse } from "node:path";
import { text } from "node:stream/consumers";
import { stripVTControlCharacters } from "node:util";
import { attempt, foldersOnPath, homeDir, messageOf, programIn, spawnArguments } from "@kit/shared";
import { TranscriptError } from "../../common/sessions/errors.ts";
import { openCodeData } from "../paths.ts";
import { asOwnRun } from "./listings.ts";

const TIMEOUT_SECONDS = 60;

/** Reading must run no plugin, obey no project's config, and wait for no download. */
const QUIET = {
  // Given no config at all, it writes one for the user.
  OPENCODE_CONFIG_CONTENT: "{}",
  OPENCODE_PURE: "true",
  OPENCODE_DISABLE_PROJECT_CONFIG: "true",
  OPENCODE_DISABLE_DEFAULT_PLUGINS: "true",
  OPENCODE_DISABLE_MODELS_FETCH: "true",
  OPENCODE_DISABLE_AUTOUPDATE: "true",
  OPENCODE_DISABLE_LSP_DOWNLOAD: "true",
  npm_config_offline: "true",
};

/** The JSON that a command of OpenCode prints, if any. It takes the folder that it starts in for a project. */
export async function askOpenCode(args: string[], cwd: string = parse(openCodeData()).root): Promise<unknown> {
  const program = programIn("opencode", [...foldersOnPath(), join(homeDir(), ".opencode/bin")]);
  if (!program) {
    throw new TranscriptError(
      "unreadable",
      `OpenCode's sessions in ${openCodeData()} cannot be read without its program. Put opencode on PATH.`,
    );
  }
  try {
    const output = await asOwnRun(() => outputOf(program, args, cwd));
    const value: unknown = output.trim() ? attempt(() => JSON.parse(output) as unknown) : [];
    // The parser's own message would quote the session.
    if (value === undefined) throw new Error("it printed no whole JSON value");
    return value;
  } catch (cause) {
    const why = messageOf(cause);
    throw new TranscriptError(
      why.includes("Session not found") ? "not-found" : "unreadable",
      `"opencode ${args.join(" ")}" failed in ${cwd} (${why}). Run it there to see more.`,
      { cause },
    );
  }
}

/** It may exit before a pipe has taken a long output, so that goes to a file. The file has no name, and so cannot be left behind. */
async function outputOf(program: string, args: string[], cwd: string): Promise<string> {
  const scratch = await mkdtemp(join(tmpdir(), "kit-"));
  const path = join(scratch, "output");
  const file = await open(path, "wx+", 0o600);
  try {
    await rm(path);
    // It may exit with a lock held. In the user's own state folder, that would stall their next session for a minute.
    const env = { ...process.env, ...QUIET, PWD: cwd, XDG_STATE_HOME: scratch };
    const stdio: StdioOptions = ["ignore", file.fd, "pipe"];
    const options = { cwd, env, stdio, timeout: TIMEOUT_SECONDS * 1000, killSignal: "SIGKILL" } as const;
    const child = spawn(...spawnArguments(program, args, options));
    let stderr = "";
    child.stderr?.setEncoding("utf8").on("data", (chunk: string) => (stderr += chunk));
    child.on("exit", () => child.killed && child.stderr?.destroy());
    const [code] = await once(child, "close");
    if (child.killed) throw new Error(`it gave no answer in ${TIMEOUT_SECONDS} seconds`);
    if (code !== 0) throw new Error(stripVTControlCharacters(stderr).trim().split("\n").at(-1) || `exit code ${code}`);
    return await text(file.createReadStream({ start: 0 }));
  } finally {
    await file.close();
    await rm(scratch, { recursive: true, force: true, maxRetries: 3 });
  }
}
