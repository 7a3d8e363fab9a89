// The longest task on the page's main thread while `kit ui` opens a long session, and how that grows with the session.
import { spawn } from "node:child_process";
import { existsSync } from "node:fs";
import { basename, delimiter, join } from "node:path";
import { createInterface } from "node:readline";
import { type Browser, chromium } from "playwright-core";
import { KIT_BIN } from "../contenders/kit.ts";
import { interleavedMedians } from "../harness/measure.ts";
import { createProject } from "../harness/project.ts";
import { writeSession } from "../harness/session.ts";
import type { SuiteContext } from "../harness/suite.ts";

const SIZES = [2000, 20_000];
const LIMIT = 3;

/** Runs in the page. A browser reports no task under 50 ms, so that is the least result. */
const WATCH_TASKS = `
  globalThis.longestTask = 50;
  new PerformanceObserver((list) => {
    for (const { duration } of list.getEntries()) longestTask = Math.max(longestTask, duration);
  }).observe({ type: "longtask" });`;
const AFTER_PAINT = "new Promise((done) => requestAnimationFrame(() => setTimeout(() => done(longestTask), 200)))";

export default async function inspector(context: SuiteContext): Promise<string[]> {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const executablePath = folders.map((folder) => join(folder, "chromium")).find((file) => existsSync(file));
  if (!executablePath) {
    console.log("  Skipped: there is no chromium on PATH.");
    return [];
  }
  const browser = await chromium.launch({ executablePath });
  const sessions = SIZES.map((messages) => serve(context, messages));
  try {
    const measure = async ({ url, messages }: (typeof sessions)[number]) => longestTask(browser, await url, messages);
    await interleavedMedians(sessions, 1, measure);
    const times = await interleavedMedians(sessions, Math.min(context.runs, 5), measure);
    const ratios = times.map((ms) => ms / times[0]!);
    for (const [index, size] of SIZES.entries()) {
      const figures = `${times[index]!.toFixed(1)} ms, ${ratios[index]!.toFixed(2)}×`;
      console.log(`  ${size} messages: longest task ${figures}${index > 0 ? `, limit ${LIMIT}×` : ""}`);
    }
    return ratios[1]! > LIMIT ? [`${SIZES[1]} messages: longest task ${ratios[1]!.toFixed(2)}×, limit ${LIMIT}×`] : [];
  } finally {
    for (const { server } of sessions) server.kill();
    await browser.close();
  }
}

function serve(context: SuiteContext, messages: number) {
  const project = createProject(context);
  // A turn is a reply and a call, which are a step each.
  const { path } = writeSession(project, Infinity, messages / 2);
  const server = spawn("node", [KIT_BIN, "ui", "--no-open", "--json"], {
    cwd: project.dir,
    env: project.env,
    stdio: ["ignore", "pipe", "inherit"],
  });
  const address = async () => {
    for await (const line of createInterface(server.stdout)) {
      return `${(JSON.parse(line) as { url: string }).url}#/sessions/${basename(path, ".jsonl")}`;
    }
    throw new Error("kit ui did not start.");
  };
  return { server, messages, url: address() };
}

async function longestTask(browser: Browser, url: string, messages: number): Promise<number> {
  const page = await browser.newPage({ locale: "en-US" });
  await page.addInitScript(WATCH_TASKS);
  await page.goto(url);
  await page.getByText(`${messages.toLocaleString("en-US")} steps`).waitFor({ timeout: 120_000 });
  await page.locator(".chart svg").waitFor();
  await page.locator(".step").first().waitFor();
  const longest = await page.evaluate<number>(AFTER_PAINT);
  await page.close();
  return longest;
}
