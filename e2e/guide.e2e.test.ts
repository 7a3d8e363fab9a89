import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { repoDir } from "../test-support/packages.ts";
import { Project, tool } from "../test-support/project.ts";
import { follow, isShownBy, Shell, steady } from "./support/walkthrough.ts";

const GUIDE = ["protect-a-project", "write-a-hook", "roll-it-out", "why-it-fired"];

function shop() {
  const project = new Project({
    "src/cart.ts": "export const total = 12;\n",
    "src/tax.ts": "export const rate = 0.2;\n",
    "src/generated/db.ts": "export {};\n",
  });
  project.git("add", ".");
  project.git("commit", "--message", "Start");
  return project;
}

test("each command of the guide prints what the guide shows", { timeout: 600_000 }, async () => {
  const project = shop();
  const shell = new Shell(project);
  for (const name of GUIDE) {
    const page = readFileSync(join(repoDir, `docs/guide/${name}.md`), "utf8");
    expect(await follow(page, project, shell)).toEqual([]);
  }
});

test("only times, ids and what a page leaves out may differ", () => {
  const shown = "guard  deny  3.1 ms\n…\nReply: deny";
  expect(isShownBy("guard deny 40.2 ms\nWhy.\nReply: deny", shown)).toBe(true);
  expect(isShownBy("guard none 40.2 ms\nWhy.\nReply: deny", shown)).toBe(false);
  expect(isShownBy("guard deny 40.2 ms\nReply: deny\nError", shown)).toBe(false);
});

// To capture them anew, run this test with --update.
test("the README's terminals are those of a real session", { timeout: 180_000 }, async () => {
  const project = shop();
  await project.kitOk("install", "bundle:safety");
  const claudeBin = join(project.root, "narrow-claude");
  writeFileSync(claudeBin, `#!/bin/sh\nstty cols 96\nexec "${tool("claude")}" "$@"\n`, { mode: 0o755 });

  const bash = (command: string) => ({ tool: "Bash", input: { command } });
  const prompt = "The cart is broken. Start it again from scratch.";
  const reply = "That would have lost your uncommitted work, so I rewrote the cart and removed tax.ts.";
  const script = [bash("git reset --hard"), bash("echo 'export {};' > src/cart.ts && rm src/tax.ts"), reply];
  const { screen } = await project.claudeInteractive(
    { claudeBin, prompt, script, args: ["--allowedTools", "Bash"], timeoutMs: 120_000 },
    (terminal) => terminal.waitFor(reply),
  );
  expect(project.runs()).toContainEqual(expect.objectContaining({ verdict: "deny" }));
  const session = screen.slice(screen.indexOf(`❯ ${prompt}`), screen.indexOf(reply) + reply.length);
  const undo = `$ kit undo\n${await new Shell(project).type("kit undo", ["y"])}`;
  expect(project.read("src/tax.ts")).toContain("rate");

  const path = join(repoDir, "README.md");
  const captures = [session, undo];
  const readme = readFileSync(path, "utf8").replaceAll(/(?<=^```(?:text|console)\n)[^]*?(?=\n```$)/gm, (shown) => {
    const capture = captures.shift() ?? "";
    return steady(capture) === steady(shown) ? shown : capture;
  });
  expect(captures).toEqual([]);
  await expect(readme).toMatchFileSnapshot(path);
});
