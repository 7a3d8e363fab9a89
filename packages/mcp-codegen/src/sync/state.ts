import { createHash } from "node:crypto";
import { isRecord, kitHome, readText } from "@kit/shared";

/** The last attempt at one file. It holds digests only, never a server's settings or words. */
export interface Attempt {
  /** Of the server's settings. */
  config: string;
  /** Of the file as the attempt left it. */
  text: string;
  at: number;
  failed: boolean;
}

/** By the path of the generated file. */
export type State = Record<string, Attempt | undefined>;

/** It is kept outside the project, so that it is never committed, and a repository cannot supply one. */
export function statePath(outputDir: string): string {
  return kitHome("mcp", `${digest(outputDir)}.json`);
}

export function readState(outputDir: string): State {
  try {
    const state: unknown = JSON.parse(readText(statePath(outputDir)) ?? "{}");
    return isRecord(state) ? (state as State) : {};
  } catch {
    // If the state is lost, the only cost is one more sync.
    return {};
  }
}

export function digest(text = ""): string {
  return createHash("sha256").update(text).digest("hex").slice(0, 32);
}
