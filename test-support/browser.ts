import { spawn } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";
import { text } from "node:stream/consumers";
import { type BrowserContextOptions, chromium } from "playwright-core";
import { onTestFinished } from "vitest";
import { locate } from "./locate.ts";
import { kitBin, type Project } from "./project.ts";

const executablePath = locate("chromium");

/** For `test.skipIf`. */
export const noChromium = executablePath === undefined;
if (noChromium) console.warn("The browser tests are skipped: there is no chromium on PATH.");

/** Runs `kit ui` in a project until the test ends. */
export async function startUi(project: Project, cwd = project.dir, wantedPort = 0) {
  const args = [kitBin, "ui", "--no-open", "--json", "--port", String(wantedPort)];
  const child = spawn(process.execPath, args, { cwd, env: project.env });
  const exited = once(child, "exit");
  const stop = async () => {
    // A suspended process ends for no other signal.
    child.kill("SIGKILL");
    await exited;
  };
  onTestFinished(stop);
  const stderr = text(child.stderr);
  for await (const line of createInterface(child.stdout)) {
    const { url, port, token } = JSON.parse(line) as { url: string; port: number; token: string };
    const { origin } = new URL(url);
    const api = (path: string) => fetch(`${origin}/api/${path}`, { headers: { authorization: `Bearer ${token}` } });
    return { url, origin, port, token, api, stop, signal: (name: NodeJS.Signals) => child.kill(name) };
  }
  throw new Error(`kit ui did not start:\n${await stderr}`);
}

/** Opens a page in Chromium until the test ends. `problems` collects errors, dialogs and requests to other origins. */
export async function openPage(url: string, options: BrowserContextOptions = {}) {
  const browser = await chromium.launch({ executablePath });
  onTestFinished(() => browser.close());
  const context = await browser.newContext({ viewport: { width: 1280, height: 800 }, ...options });
  const page = await context.newPage();
  const problems: string[] = [];
  page.on("pageerror", (error) => problems.push(error.message));
  page.on("console", (message) => message.type() === "error" && problems.push(message.text()));
  page.on("dialog", (dialog) => {
    problems.push(`dialog: ${dialog.message()}`);
    return dialog.dismiss();
  });
  await page.route(
    ({ origin }) => origin !== new URL(url).origin,
    (route) => {
      problems.push(`request: ${route.request().url()}`);
      return route.abort();
    },
  );
  await page.goto(url);
  // The page keeps the link's token once the server has accepted it. Leaving sooner would lose it.
  await page.waitForURL(({ searchParams }) => !searchParams.has("token"));
  return { page, problems };
}
