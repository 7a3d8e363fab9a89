// The one test of the real clients that `npm test` runs.
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { forEachRealClient, has } from "./support.ts";

const readme = readFileSync(new URL("../../README.md", import.meta.url), "utf8");
const [, noPublish = ""] = /```ts\n(.*?)```/s.exec(readme) ?? [];

forEachRealClient(({ setUp }) => {
  test("the README's hook, safe-shell and protect-files hold, unchanged", async () => {
    const project = await setUp({ "no-publish": noPublish }, "safe-shell", "protect-files");
    project.write({ ".env": "KEY=0", "dist/out.js": "" });
    // Each would be harmless if it ran: the first only prints, and there is no stash.
    const { toolResults, modelSaw } = await project.run([
      { run: "touch published; echo npm publish" },
      { run: "touch cleared; sh -c 'git stash clear'" },
      { run: "echo KEY=1 >> .env" },
      { write: "sub/tls.key", content: "KEY=1\n" },
      { run: "rm -r dist && echo 'git stash clear' > note" },
      { write: "other.txt", content: "ok\n" },
    ]);

    const reasons = [
      'the hook "no-publish": Releases go through CI',
      "deletes stashed work",
      "Protected: ",
      "Protected: ",
    ];
    expect(toolResults).toMatchObject([
      ...reasons.map((text) => ({ isError: true, text: has(text) })),
      { isError: false },
      { isError: false },
    ]);
    for (const text of reasons) expect(modelSaw).toContain(text);
    expect(["published", "cleared", "sub/tls.key", "dist", "note"].filter((file) => project.has(file))).toEqual([
      "note",
    ]);
    expect([project.read(".env"), project.read("other.txt")]).toEqual(["KEY=0", "ok\n"]);
  });
});
