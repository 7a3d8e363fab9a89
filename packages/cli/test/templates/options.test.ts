import { readdirSync } from "node:fs";
import { join } from "node:path";
import { install } from "@kit/install";
import { bashEvent } from "@kit/testing";
import { expect, onTestFinished, test, vi } from "vitest";
import { kitDir, Project } from "../../../../test-support/project.ts";

/** Plans an install in this process, and gives the reason that it is refused. */
function refusals(files: Record<string, string> = {}) {
  const project = new Project(files);
  vi.stubEnv("HOME", project.home).stubEnv("CLAUDE_CONFIG_DIR", undefined).stubEnv("CODEX_HOME", undefined);
  onTestFinished(() => void vi.unstubAllEnvs());
  return (hook: string, options: Record<string, unknown>) =>
    install([hook], { cwd: project.dir, kitDir, options, dryRun: true }).then(() => "accepted", String);
}

test("every template refuses an option that it does not know", async () => {
  const refusal = refusals();
  const templates = readdirSync(join(kitDir, "templates")).flatMap((file) => /^(.*)\.ts$/.exec(file)?.[1] ?? []);
  expect(templates).toContain("protect-files");
  for (const template of templates) expect.soft(await refusal(template, { zzz: 1 })).toContain('"zzz" is not known');
});

test("a wrong option is refused at install, with its cure", async () => {
  const refusal = refusals();
  const cases: [string, Record<string, unknown>, string][] = [
    ["protect-files", { pattern: ["a"] }, 'Did you mean "patterns"?'],
    ["protect-files", { patterns: ".env" }, '"patterns": it must be a list of strings'],
    ["protect-files", { patterns: null }, "must be a list"],
    ["protect-files", { patterns: [["a"]] }, "must be a list"],
    ["safe-shell", { wrappers: "retry" }, "must be a list"],
    ["safe-shell", { wrappers: { retry: { value: ["-n"] } } }, 'Did you mean "valued"?'],
    ["safe-shell", { wrappers: { retry: { valued: ["-n"] } } }, "accepted"],
    ["safe-services", { except: ["a && b"] }, "must be one command"],
    ["command-rules", { rules: { command: "a" } }, "must be a list"],
    ["command-rules", { rules: [{ command: "a" }, {}] }, 'rule 2: "command": it must be text'],
    ["command-rules", { rules: [{ command: "a", verdict: "allow" }] }, "No rule approves"],
    ["command-rules", { rules: [{ command: "a", reasn: "b" }] }, 'Did you mean "reason"?'],
    ["command-rules", { rules: [{ command: "^npm" }] }, "not a regular expression"],
    ["command-rules", { rules: [{ command: "sudo -u root" }] }, "options of sudo cannot be matched"],
    ["typescript-coverage", { minimum: "90" }, "without quotes"],
    ["typescript-coverage", { block: "false" }, "true or false"],
    ["run-script", { stop: "lint" }, 'Did you mean "Stop"?'],
    ["run-script", { Stop: [] }, "must be a package.json script"],
  ];
  for (const [template, options, cure] of cases) expect.soft(await refusal(template, options)).toContain(cure);
});

test("an app's hooks share its options, and any function can read one", async () => {
  const refusal = refusals({
    "app.ts": `import { defineApp, defineHook, option } from "@kit/runtime";
      export default defineApp({ name: "app", hooks: [
        defineHook({ on: "Stop", accepts: { limit: option.number() }, run() {} }),
        defineHook({ on: "SessionStart", accepts: { site: (given) => new URL(String(given)) }, run() {} }),
      ] });`,
  });
  expect(await refusal("app.ts", { limit: 1, site: "https://example.com" })).toBe("accepted");
  expect(await refusal("app.ts", { limit: 1 })).toContain('"site": Invalid URL');
});

test("an option that is edited into a wrong one holds the call, and the doctor and a sync report it", async () => {
  const project = new Project();
  await project.kitOk("install", "protect-files");
  const options = { patterns: "secrets/" };
  project.write({ ".claude/kit.local.json": { version: 1, hooks: [{ name: "protect-files", options }] } });
  const cause = expect.stringContaining('"patterns": it must be a list');
  expect(await project.fire(bashEvent("touch secrets/a", { cwd: project.dir }))).toMatchObject({
    decision: "ask",
    reason: cause,
  });
  expect(await project.kit(["doctor"])).toMatchObject({ code: 1, stdout: cause });
  expect(await project.kit(["install"])).toMatchObject({ code: 1, stderr: cause });
});
