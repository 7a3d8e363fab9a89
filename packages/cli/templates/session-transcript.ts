import { createHash } from "node:crypto";
import { chmodSync, copyFileSync, existsSync, readdirSync, renameSync, rmSync, statSync } from "node:fs";
import { basename, join } from "node:path";
import { defineHook, option, privateFolder } from "@kit/runtime";

const DAY_MS = 86_400_000;

export default defineHook({
  description: "Keep a private copy of the transcript in ~/.claude/kit/transcripts",
  // Stop too, because a session that is killed has no SessionEnd.
  on: ["Stop", "PreCompact", "SessionEnd"],
  accepts: { keepDays: option.number(0) },
  run({ session_id, transcript_path }, { projectDir, options, log }) {
    if (!transcript_path || !existsSync(transcript_path)) return;
    // A transcript holds whatever the agent read, secrets included, so it stays out of the project.
    const project = `${plain(basename(projectDir))}-${createHash("sha256").update(projectDir).digest("hex").slice(0, 8)}`;
    const folder = privateFolder(`transcripts/${project}`);
    const copy = join(folder, `${plain(session_id)}.jsonl`);
    const draft = `${copy}.${process.pid}.draft`;
    copyFileSync(transcript_path, draft);
    chmodSync(draft, 0o600);
    renameSync(draft, copy);
    log(`Saved ${copy}`);

    for (const path of readdirSync(folder).map((name) => join(folder, name))) {
      // A draft that old was left by a process that was killed.
      const days = path.endsWith(".draft") ? 1 : path.endsWith(".jsonl") ? options.keepDays || Infinity : Infinity;
      const saved = statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? Infinity;
      if (path !== copy && Date.now() - saved > days * DAY_MS) rmSync(path, { force: true });
    }
  },
});

function plain(name: string): string {
  return name.replaceAll(/[^\w-]/g, "_").slice(-100);
}
