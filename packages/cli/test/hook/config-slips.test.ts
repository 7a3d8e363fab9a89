import { bashEvent } from "@kit/testing";
import { expect, test } from "vitest";
import { bashGuard, Project } from "../../../../test-support/project.ts";

const guard = bashGuard(`if (command === (context.options.word ?? "default")) return deny("No.");`);

test("a setting that would be passed over holds the call with its right name, and denials still count", async () => {
  const project = await Project.withHooks({ guard });
  const config = project.json(".claude/kit.json");
  const withEntry = (fields: object) => ({ ...config, hooks: [{ ...config.hooks[0], ...fields }] });
  const local = (entry: object) => ({ version: 1, hooks: [{ name: "guard", ...entry }] });
  for (const [file, content, message] of [
    ["kit.json", withEntry({ option: { word: "mine" } }), '"option" is not known. Did you mean "options"?'],
    ["kit.json", withEntry({ options: '{"word":"mine"}' }), '"options" must be an object'],
    ["kit.json", withEntry({ enabled: "true" }), '"enabled" must be true or false'],
    ["kit.json", { ...config, client: ["codex"] }, 'Did you mean "clients"?'],
    ["kit.local.json", local({ Options: { word: "mine" } }), 'in the hook "guard": "Options" is not known'],
    ["kit.local.json", local({ name: "other", fiel: "other.ts" }), 'Did you mean "file"?'],
  ] as const) {
    project.write({ ".claude/kit.json": config, [`.claude/${file}`]: content });
    const { decision, reason } = await project.fire(bashEvent("mine"));
    expect([decision, reason]).toEqual(["ask", expect.stringContaining(message)]);
    expect(reason).toContain(file);
    expect((await project.fire(bashEvent("default"))).decision).toBe("deny");
  }
});
