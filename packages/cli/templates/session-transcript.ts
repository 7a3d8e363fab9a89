import { chmodSync, copyFileSync, existsSync, renameSync } from "node:fs";
import { basename, join } from "node:path";
import { defineHook, privateFolder } from "@kit/runtime";

export default defineHook({
  description: "Keep a private copy of the transcript in ~/.claude/kit/transcripts",
  // Stop too, because a session that is killed has no SessionEnd.
  on: ["Stop", "PreCompact", "SessionEnd"],
  run({ session_id, transcript_path }, { projectDir, log }) {
    if (!transcript_path || !existsSync(transcript_path)) return;
    // A transcript holds whatever the agent read, secrets included, so it stays out of the project.
    const name = `${basename(projectDir)}-${session_id}`.replaceAll(/[^\w-]/g, "_").slice(-200);
    const copy = join(privateFolder("transcripts"), `${name}.jsonl`);
    const draft = `${copy}.${process.pid}`;
    copyFileSync(transcript_path, draft);
    chmodSync(draft, 0o600);
    renameSync(draft, copy);
    log(`Saved ${copy}`);
  },
});
