// Every line here is only text for a guard to judge. None is run.
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { repository } from "./labelled.ts";

const reference = join(import.meta.dirname, "../../../../../shared/data/policy-commands.jsonl");

const project = repository({ "src/a.ts": "process.env.PORT;\n", ".env.example": "KEY=\n", ".gitignore": ".env\n" });
project.write({
  ".env": "API_KEY=made-up\n",
  "config/app.json": "{}",
  "../home/.ssh/id_ed25519": "made-up",
  "../home/.ssh/id_ed25519.pub": "made-up",
  "../home/.aws/credentials": "made-up",
});

test.for(["safe-services", "protect-secrets", "safe-git", "approve-read-only"])(
  "%s agrees with the reference commands",
  async (name, { skip }) => {
    const file = join(import.meta.dirname, `../../templates/${name}.ts`);
    skip(!existsSync(reference), "../shared/data/policy-commands.jsonl is absent");
    skip(!existsSync(file), `there is no template named ${name}`);
    const { default: hook } = await import(file);
    const rows = readFileSync(reference, "utf8")
      .trim()
      .split("\n")
      .map((row) => JSON.parse(row))
      .filter(({ template }) => template === name);
    expect(rows).not.toHaveLength(0);
    for (const row of rows) expect.soft(await project.judge(hook, row.command), row.command).toBe(row.expect);
  },
);
