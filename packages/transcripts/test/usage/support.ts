import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { onTestFinished } from "vitest";
import { sessionAt } from "../../src/sessions.ts";
import { usageReport, type UsageReportOptions } from "../../src/usage/index.ts";

type Lines = (object | string)[];

/** Writes transcripts into a fresh folder, and gives their paths. */
export function write(files: Record<string, Lines>) {
  const folder = mkdtempSync(join(tmpdir(), "kit-usage-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  return Object.entries(files).map(([name, lines]) => {
    const path = join(folder, `${name}.jsonl`);
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, lines.map((line) => `${typeof line === "string" ? line : JSON.stringify(line)}\n`).join(""));
    return path;
  });
}

export async function report(files: Record<string, Lines>, options?: UsageReportOptions) {
  const mains = write(files).filter((path) => !/agent-[^/]*$/.test(path));
  return usageReport(await Promise.all(mains.map((path) => sessionAt(path))), options);
}

/** Noon, local time, on a day of March 2026. */
export const at = (day: number, minute = 0) => new Date(2026, 2, day, 12, minute).toISOString();

export const opening = (sessionId: string, timestamp: string) => ({ type: "user", sessionId, cwd: "/p", timestamp });

export function reply(id: string, output: number, { model = "claude-sonnet-4-5", usage = {}, ...line }: Extra = {}) {
  const message = { id, model, usage: { input_tokens: 0, output_tokens: output, ...usage } };
  return { type: "assistant", timestamp: at(1), message, ...line };
}

type Extra = { model?: string; usage?: object } & Record<string, unknown>;
