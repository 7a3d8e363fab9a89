import { expect, test } from "vitest";
import { noChromium, openPage, startUi } from "../../../test-support/browser.ts";
import { bashGuard, Project } from "../../../test-support/project.ts";
import { bashEvent } from "../../../test-support/testing.ts";

const MARKUP = "<script>alert(1)</script><img src=x onerror=alert(2)>";
const eventually = <T>(read: () => Promise<T>) => expect.poll(read, { timeout: 30_000 });

test.skipIf(noChromium)("Hooks and Activity show what the real Claude Code set off", async () => {
  const project = new Project({
    // The log keeps the names of files that exist.
    hello: "",
    [`release ${MARKUP}`]: "",
    ".claude/hooks/strict.ts": bashGuard(`if (command.includes("release")) return deny("No ${MARKUP}");`),
    ".claude/hooks/careful.ts": bashGuard(`if (command.includes("release")) return ask("Sure?");`),
  });
  const ui = await startUi(project);
  const { page, problems } = await openPage(ui.url);
  const view = (name: string) => page.getByRole("navigation").getByRole("link", { name }).click();
  const rows = page.locator(".runs tbody tr");
  const detail = page.getByRole("complementary", { name: "Run" });

  await page.getByText("No hook is installed").waitFor();
  expect(page.url()).not.toContain(ui.token);
  await view("Activity");
  await page.getByText("No hook has run here yet").waitFor();

  // The feed fills while it is open.
  await project.kitOk("install", ".claude/hooks/strict.ts", ".claude/hooks/careful.ts");
  await project.claude({
    args: ["--allowedTools", "Bash"],
    script: ["cat hello", `cat 'release ${MARKUP}'`].map((command) => ({ tool: "Bash", input: { command } })),
  });
  await page.getByLabel("Event").selectOption("PreToolUse");
  await eventually(() => rows.allInnerTexts()).toEqual([
    expect.stringContaining(MARKUP),
    expect.stringContaining("cat hello"),
  ]);

  await rows.first().click();
  await eventually(() => detail.getByLabel("strict").innerText()).toMatch(/deny[^]*\d ms/);
  expect(await detail.getByLabel("strict").innerText()).toContain(`No ${MARKUP}`);
  expect(await detail.getByLabel("Merged").innerText()).toContain("from strict. It outranks ask from careful.");

  await page.keyboard.press("ArrowDown");
  await page.keyboard.press("Enter");
  await detail.getByText("No hook gave a verdict").waitFor();

  await page.getByLabel("Search runs").pressSequentially("HELLO cat");
  await page.getByLabel("Theme").selectOption("dark");
  await page.reload();
  await detail.getByText("cat hello").waitFor();
  await eventually(() => rows.count()).toBe(1);
  expect(await page.getByLabel("Search runs").inputValue()).toBe("HELLO cat");
  expect(await page.locator("html").getAttribute("data-theme")).toBe("dark");
  await detail.getByRole("button").press("Escape");
  await detail.waitFor({ state: "detached" });
  await page.getByLabel("Verdict").selectOption("deny");
  await page.getByText("No run matches").waitFor();

  await view("Hooks");
  const strict = page.getByRole("article", { name: "strict" });
  await eventually(() => strict.innerText()).toMatch(/Claude Code[^]*PreToolUse · Bash[^]*2 calls[^]*1 deny/);
  await eventually(() => strict.locator("svg circle").count()).toBe(2);
  await page.getByText("Nothing wrong").waitFor();

  project.write({ ".claude/hooks/careful.ts": `throw new Error("Half edited");` });
  await page.getByRole("button", { name: "Check again" }).click();
  await eventually(() => page.getByRole("region", { name: "Doctor" }).innerText()).toMatch(/fault[^]*Half edited/);
  await page.getByRole("article", { name: "careful" }).getByText("Does not load").waitFor();

  await strict.getByRole("link", { name: "1 deny" }).click();
  await eventually(() => rows.count()).toBe(1);
  await project.fire(bashEvent("gh release create"));
  await eventually(() => rows.first().innerText()).toMatch(/gh release create[^]*deny\s+failed/);
  expect(problems).toEqual([]);

  await page.goto(`${ui.origin}/?token=stale#/activity`);
  await page.getByRole("alert").getByText("Each launch has a new one").waitFor();
  await ui.stop();
  await page.getByRole("alert").getByText("kit ui is not answering").waitFor();
});
