import { appendFileSync, existsSync, mkdirSync, rmSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";
import { noChromium, openPage, startUi } from "../../../test-support/browser.ts";
import { bashGuard, Project } from "../../../test-support/project.ts";
import { bashEvent } from "../../../test-support/testing.ts";

const TOKEN = `ghp_${"madeUp123".repeat(4)}`;
const SESSION = "00000000-0000-4000-8000-000000000001";
const FILLER = "Take your time over it. ".repeat(100);
const eventually = <Value>(read: () => Value) => expect.poll(read, { timeout: 20_000 });
const call = (id: string, name: string, input: object) => [{ type: "tool_use", id, name, input }];
const result = (id: string, content: string) => [{ type: "tool_result", tool_use_id: id, content }];

/** A transcript that grows by a line, and by an hour, at each `say`. */
function transcriptIn(project: Project) {
  const path = join(project.home, ".claude/projects", project.dir.replaceAll(/[^a-zA-Z0-9]/g, "-"), `${SESSION}.jsonl`);
  mkdirSync(dirname(path), { recursive: true });
  let hour = 0;
  const say = (role: string, content: unknown) => {
    const timestamp = new Date(2025, 2, 1, hour++).toISOString();
    const reply = { id: `m${hour}`, model: "in-house", usage: { input_tokens: 900 * hour, output_tokens: 1 } };
    const message = { role, content, ...(role === "assistant" && reply) };
    const line = { type: role, uuid: `u${hour}`, sessionId: SESSION, cwd: project.dir, timestamp, message };
    appendFileSync(path, `${JSON.stringify(line)}\n`);
  };
  return { path, say };
}

test.skipIf(noChromium)("the page shows the present state, or says that it cannot", { timeout: 240_000 }, async () => {
  const project = await Project.withHooks({ guard: bashGuard(`return deny("No.");`) });
  await project.fire(bashEvent("echo one"));
  const { path, say } = transcriptIn(project);
  const file_path = project.path(`src/${"a-long-folder-name/".repeat(5)}parser.ts`);
  say("user", "<command-name>/clear</command-name>\n<command-args></command-args>");
  say("user", [
    { type: "text", text: "<ide_selection>The user selected lines 1 to 2</ide_selection>" },
    { type: "text", text: `Add basic validation, using ${TOKEN}. ${FILLER} Mind the zebra.` },
  ]);
  say("assistant", call("env", "Write", { file_path: project.path(".env"), content: "PIN=walrus" }));
  say("user", result("env", "File created"));
  say("assistant", call("ls", "Bash", { command: "ls" }));
  say("user", result("ls", `${FILLER} okapi`));
  for (let count = 1; count <= 60; count++) say("assistant", `Reply ${count}`);
  say("assistant", call("edit", "Edit", { file_path, old_string: "a", new_string: "b" }));

  const ui = await startUi(project);
  const { page, problems } = await openPage(`${ui.url}#/sessions`, { locale: "en-US" });
  const view = (name: string) => page.getByRole("navigation").getByRole("link", { name }).click();
  const list = page.getByRole("listbox", { name: "Steps" });
  const steps = list.getByRole("option");
  const details = () => page.getByRole("region", { name: "Details" }).innerText();
  const titles = page.getByRole("table").getByRole("link");
  const busy = page.locator("[aria-busy=true]");
  const search = async (label: string, text: string) => {
    await page.getByLabel(label).fill(text);
    await eventually(() => busy.count()).toBe(0);
  };
  /** What a window this narrow hides beyond its right edge, or in a box that scrolls sideways. */
  const outOfSight = async () => {
    await page.setViewportSize({ width: 380, height: 800 });
    await eventually(() =>
      page.evaluate(`[...document.querySelectorAll("a, button, select, input, td, dd")]
        .filter((one) => one.getBoundingClientRect().right > innerWidth).map((one) => one.textContent)`),
    ).toEqual([]);
    await page.setViewportSize({ width: 1280, height: 800 });
  };

  // The list has the typed request, and searches all of it but its token.
  await eventually(() => titles.innerText()).toMatch(/^Add basic validation, using \[redacted\]/);
  await outOfSight();
  await search("Search sessions", TOKEN.slice(0, 10));
  expect(await titles.count()).toBe(0);
  await search("Search sessions", "ZEBRA validation");
  await titles.click();

  await eventually(() => steps.first().innerText()).toMatch(/^Mar 1/);
  expect(await page.content()).not.toContain("madeUp");
  for (const [word, count] of Object.entries({ zebra: 1, okapi: 1, walrus: 0, madeUp: 0 })) {
    await search("Search steps", word);
    await eventually(() => steps.count()).toBe(count);
  }
  await search("Search steps", "");

  // An edit finishes while it is open, and the reader has scrolled away from it.
  await list.press("End");
  await eventually(details).toContain("The transcript ends before the result");
  await list.evaluate((element) => element.scrollTo(0, 320));
  say("user", result("edit", "The file has been updated"));
  say("assistant", "Done");
  await page.getByText("66 steps").waitFor();
  await eventually(details).toContain("has been updated");
  expect(await details()).not.toContain("was asked for");
  expect(await list.evaluate((element) => element.scrollTop)).toBe(320);
  const changed = page.getByRole("button", { name: "parser.ts" });
  const [name, button] = [await changed.locator("bdi").boundingBox(), await changed.boundingBox()];
  expect(name!.x).toBeLessThan(button!.x);
  expect(name!.x + name!.width).toBeLessThan(button!.x + button!.width);
  await outOfSight();

  await page.getByRole("link", { name: "← Sessions" }).click();
  expect(await page.getByLabel("Search sessions").inputValue()).toBe("ZEBRA validation");
  await view("Usage");
  await page.getByLabel("Period").selectOption("All time");
  await page.getByRole("table", { name: "Usage by day" }).waitFor();
  await outOfSight();

  // A hook is mended while a check still waits for it to load.
  const started = project.path("started");
  project.write({
    ".claude/hooks/guard.ts": `import { writeFileSync } from "node:fs";
      writeFileSync(${JSON.stringify(started)}, "");
      await new Promise((resolve) => setTimeout(resolve, 5000));
      throw new Error("Half edited");`,
  });
  await view("Hooks");
  await eventually(() => existsSync(started)).toBe(true);
  project.write({ ".claude/hooks/guard.ts": bashGuard("", "priority: 7") });
  await page.evaluate(`dispatchEvent(new Event("focus"))`);
  await page.getByText("priority 7").waitFor();
  await page.getByRole("button", { name: "Check again" }).waitFor();
  expect(await page.locator("main").innerText()).not.toContain("Half edited");
  await outOfSight();

  await view("Activity");
  const rows = page.locator(".runs tbody tr");
  await rows.click();
  await page.reload();
  await page.getByRole("complementary").getByText("No.").first().waitFor();
  await page.keyboard.press("Escape");
  await page.getByRole("complementary").waitFor({ state: "detached" });
  await rows.waitFor();
  await outOfSight();
  expect(problems).toEqual([]);

  // Suspended, the server leaves the old rows marked, and a filter waiting.
  const notice = page.getByRole("alert");
  ui.signal("SIGSTOP");
  await notice.getByText("kit ui is not answering").waitFor();
  expect(await page.getByText("Live").count()).toBe(0);
  await page.getByRole("searchbox").fill("echo");
  expect(await busy.locator(rows).count()).toBe(1);
  ui.signal("SIGCONT");
  await page.getByText("Live").waitFor();
  await eventually(() => busy.count()).toBe(0);

  rmSync(join(project.home, ".claude/kit/logs"), { recursive: true });
  await page.getByText("No hook has run here yet").waitFor();

  // After a restart on the same port, the new link revives this tab, and the old link harms no tab.
  await page.getByLabel("Theme").selectOption("dark");
  await ui.stop();
  await view("Sessions");
  await notice.getByText("start it again").waitFor();
  const next = await startUi(project, project.dir, ui.port);
  await notice.getByText("Each launch has a new one").waitFor();
  const tab = await page.context().newPage();
  await tab.goto(`${next.url}#/usage`);
  await titles.waitFor();
  await tab.goto(ui.url);
  await tab.getByRole("alert").getByText("Each launch has a new one").waitFor();
  await titles.click();
  await steps.first().waitFor();
  expect(await notice.count()).toBe(0);

  rmSync(path);
  expect((await next.api(`sessions/${SESSION}/step?line=1`)).status).toBe(404);
  await notice.getByText("Its client may have removed it").waitFor();

  await tab.goto(`${(await startUi(project)).url}#/usage`);
  await eventually(() => tab.locator("html").getAttribute("data-theme")).toBe("dark");
});
