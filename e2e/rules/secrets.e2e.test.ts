// Whatever way a secret would take, it reaches neither the model nor kit's files.
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { madeUpToken } from "../../test-support/credentials.ts";
import { forEachRealClient, has } from "./support.ts";

const token = madeUpToken();

forEachRealClient(({ setUp }) => {
  test("12. protect-secrets holds reads, writes and prompts", async () => {
    const project = await setUp({}, "protect-secrets");
    project.write({ ".gitignore": ".env\n", ".env": "PASSWORD=hunter2\n" });
    const steps = [{ run: "cat .env" }, { write: "a.ts", content: `${token}\n` }, { run: "cut -s -d= -f1 .env" }];
    const { toolResults, modelSaw } = await project.run([...steps, "Done."]);
    expect(toolResults).toMatchObject([
      { isError: true, text: has(".env.example") },
      { isError: true, text: has("GITHUB_TOKEN") },
      { isError: false, text: has("PASSWORD") },
    ]);
    expect(modelSaw).not.toContain("hunter2");
    expect(existsSync(project.path("a.ts"))).toBe(false);

    const { requests } = await project.run(["Done."], { prompt: `Log in with ${token}` });
    expect(JSON.stringify(requests)).not.toContain(token);
    const kept = readdirSync(join(project.home, ".claude/kit"), { recursive: true, withFileTypes: true }).filter(
      (file) => file.isFile(),
    );
    const text = kept.map((file) => readFileSync(join(file.parentPath, file.name), "latin1")).join();
    expect([text.includes("holds a credential"), text.includes(token)]).toEqual([true, false]);
  });
});
