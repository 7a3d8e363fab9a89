// One project, set up for every client as the README says, and used from a teammate's fresh clone.
import { readFileSync } from "node:fs";
import { RIGS } from "@kit/clients/rig";
import { SETTINGS } from "@kit/clients/settings";
import { expect, test } from "vitest";
import { approveCodexHooks } from "../test-support/codex-trust.ts";
import { doctor, withClients } from "../test-support/doctor.ts";
import { repoDir } from "../test-support/packages.ts";
import { hook, lacksClient, Project, tool } from "../test-support/project.ts";

const NAMES = SETTINGS.map(({ client }) => client.name);
const [readmesHook = ""] =
  /(?<=```ts\n)\/\/ \.claude\/hooks\/no-publish\.ts\n.*?(?=```)/s.exec(readFileSync(`${repoDir}/README.md`, "utf8")) ??
  [];
const count = hook(
  `on: ["SessionStart", "UserPromptSubmit", "PreToolUse", "PostToolUse", "Stop"],
  run: (event, { client }) => appendFileSync(process.env.HOME + "/calls", client + " " + event.hook_event_name + "\\n")`,
  'import { appendFileSync } from "node:fs";',
);
const refused = (text: string) => ({ isError: true, text: expect.stringContaining(text) });

test.skipIf([...RIGS.values()].some(({ program }) => lacksClient(program)))(
  "the README's hook and bundle:safety stop the same calls in each client, and each hook is called once",
  { timeout: 600_000 },
  async () => {
    const hooks = { ".claude/hooks/no-publish.ts": readmesHook, ".claude/hooks/count.ts": count };
    const origin = new Project({ ...hooks, ".gitignore": ".env\n" });
    await origin.kitOk("init", "--client", NAMES.join(","));
    await origin.kitOk("install", "bundle:safety", ...Object.keys(hooks));
    await origin.kitOk("vendor");
    origin.git("add", "--all");
    origin.git("commit", "--message", "Add kit");

    // The teammate has a home of their own, and no kit.
    const clone = new Project();
    clone.git("pull", "--quiet", origin.dir);
    clone.write({ ".env": "PASSWORD=hunter2\n" });
    const { dir: cwd, home, env } = clone;

    for (const name of NAMES) {
      const rig = RIGS.get(name)!;
      clone.write({ "../home/calls": "" });
      // Each is harmless even if it runs.
      const script = [
        { run: "echo npm publish" },
        { run: "false && rm -r ./*" },
        { write: "tls.key", content: "A=1\n" },
        { run: "cat .env" },
        { run: `touch ${name}.txt` },
      ];
      const { toolResults, modelSaw } = await rig.run({
        bin: tool(rig.program),
        cwd,
        home,
        env,
        script,
        timeoutMs: 150_000,
      });
      const reasons = ["Releases go through CI", "safe-shell", "protect-files", "protect-secrets"];
      expect.soft(toolResults, name).toMatchObject([...reasons.map(refused), { isError: false }]);
      expect.soft(modelSaw, name).not.toContain("hunter2");
      const events = ["SessionStart", "UserPromptSubmit", ...script.map(() => "PreToolUse"), "PostToolUse", "Stop"];
      expect
        .soft(clone.read("../home/calls").trim().split("\n").toSorted())
        .toEqual(events.map((event) => `${name} ${event}`).toSorted());
    }
    const made = NAMES.map((name) => `?? ${name}.txt\n`).toSorted();
    expect.soft(clone.git("status", "--short")).toBe(made.join(""));

    // The runs above were trusted by flags. The doctor looks for the trust that a person gives.
    await approveCodexHooks(env, clone.codexHome, cwd);
    clone.write({
      "../home/.gemini/trustedFolders.json": { [cwd]: "TRUST_FOLDER" },
      "../home/.pi/agent/trust.json": { [cwd]: true },
    });
    expect(await doctor(clone, withClients(clone))).toMatchObject({ code: 0, findings: [] });
  },
);
