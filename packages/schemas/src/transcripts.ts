export * from "./claude-code/transcript.ts";
export * from "./codex/rollout.ts";
