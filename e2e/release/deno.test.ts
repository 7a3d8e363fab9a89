import { join } from "node:path";
import { bashEvent } from "@kit/testing";
import { expect, onTestFinished, test } from "vitest";
import { startJsr } from "./support/jsr.ts";
import { expectGuardHolds, release, Stranger } from "./support/stranger.ts";

const script = (registry: string) => `import { detectRuntime, runHook } from "${registry}:@kit/runtime";
import { validateHookInput } from "${registry}:@kit/schemas";
import type { PreToolUseHookOutput } from "${registry}:@kit/types";

await runHook({
  preToolUse(event): PreToolUseHookOutput | undefined {
    if (event.tool_name !== "Bash" || !event.tool_input.command.includes("forbidden")) return;
    return { decision: "block", reason: \`That file is off limits, says \${detectRuntime()}: \${validateHookInput(event).success}\` };
  },
});
`;

async function expectScriptWorks(user: Stranger) {
  await user.sh("deno check guard.ts");
  const run = (command: string) =>
    user.exec("deno", ["run", "--allow-read", "--allow-env", "guard.ts"], { stdin: bashEvent(command) });
  const { stdout, stderr } = await run("touch forbidden.txt");
  expect(stdout + stderr).toMatch(/"permissionDecision":"deny".*says deno: true/);
  expect(await run("ls")).toMatchObject({ stdout: "", code: 0 });
}

test("Deno imports the runtime through npm:, and the guard holds in the real client", async () => {
  const command = "deno run --allow-read --allow-env guard.ts";
  const user = new Stranger({
    "guard.ts": script("npm"),
    // Deno passes over versions that have only just been published.
    "deno.json": { minimumDependencyAge: 0 },
    ".claude/settings.json": { hooks: { PreToolUse: [{ hooks: [{ type: "command", command }] }] } },
  });
  await expectScriptWorks(user);
  await expectGuardHolds(user);
});

test("the JSR manifests pass a dry run, and have the versions that npm got", async () => {
  const maintainer = new Stranger();
  const { stderr, code } = await maintainer.exec("deno", ["publish", "--dry-run"], { cwd: release.checkout });
  expect({ code, stderr }).toMatchObject({ code: 0 });
  for (const name of ["types", "schemas", "runtime"]) {
    const { version } = maintainer.json(join(release.checkout, "packages", name, "package.json"));
    expect(stderr).toContain(`Simulating publish of @kit/${name}@${version} `);
  }
});

test("what Deno would upload to JSR works when imported through jsr:", async () => {
  const user = new Stranger({ "guard.ts": script("jsr"), "deno.json": { minimumDependencyAge: 0 } });
  const jsr = await startJsr(join(user.root, "jsr"));
  onTestFinished(() => jsr.close());
  user.env.JSR_URL = jsr.url;
  await user.sh("deno publish --token made-up --no-check --no-provenance", release.checkout);
  await expectScriptWorks(user);
});
