// Every line here is only text for a guard to judge. None is run.
import { preToolUse, testHook } from "@kit/testing";
import { describe, expect, test } from "vitest";
import { labelled, repository } from "./labelled.ts";

const project = repository({
  "src/a.ts": "process.env.PORT;\n",
  "package.json": "{}",
  "packages/api/a.ts": "",
  ".env.example": "KEY=\n",
  ".gitignore": ".env\n",
});
project.write({
  ".env": "API_KEY=made-up\n",
  "config/app.json": "{}",
  "../home/.ssh/id_ed25519": "made-up",
  "../home/.ssh/id_ed25519.pub": "made-up",
  "../home/.aws/credentials": "made-up",
});

async function judge(template: string, command: string, options?: Record<string, unknown>) {
  const { default: hook } = await import(`../../templates/${template}.ts`);
  const event = preToolUse("PowerShell", { command }, { cwd: project.dir });
  const { outcome, reason, errors } = await testHook(hook, event, { options });
  // A guard that throws holds the call too, which must not pass for a verdict.
  return { outcome: errors[0] ?? outcome, reason };
}

describe.each(["safe-shell", "protect-files", "protect-secrets", "safe-git", "safe-services", "approve-read-only"])(
  "%s",
  (template) => {
    test.each(labelled(`powershell/${template}.txt`))("%s: %j", async (expected, line) => {
      expect(await judge(template, line)).toMatchObject({ outcome: expected });
    });
  },
);

test("a reason quotes the cmdlet as it was written", async () => {
  const { reason } = await judge("safe-shell", "ls; ri .git -Recurse");
  expect(reason).toContain(`"ri .git -Recurse" would recursively delete git's own data`);
});

test("a rule may name a program, a cmdlet, or the program that a cmdlet is listed as", async () => {
  const options = {
    rules: ["npm publish", "Stop-Service", "Remove-Item -Recurse", "curl"].map((command) => ({ command })),
  };
  const lines = ["NPM.cmd publish", "stop-service db", "del a -r", "iwr https://example.com", "del a"];
  const verdicts = await Promise.all(lines.map((line) => judge("command-rules", line, options)));
  expect(verdicts.map(({ outcome }) => outcome)).toEqual(["deny", "deny", "deny", "deny", "none"]);
});
