// Every line here is only text for the guard to judge. None is run.
import {
  existsSync,
  mkdirSync,
  mkdtempSync,
  readFileSync,
  realpathSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { bashEvent, buildEvent, preToolUse, testHook } from "@kit/testing";
import * as fc from "fast-check";
import { afterAll, describe, expect, test, vi } from "vitest";
import safeShell from "../../templates/safe-shell.ts";
import { labelled } from "./labelled.ts";

// The project and the home folder are both in the temp folder, which is the harder case.
const root = realpathSync(mkdtempSync(join(tmpdir(), "kit-")));
const cwd = join(root, "project");
for (const folder of ["src", "docs", "build", "packages/api", ".git/refs/heads", "../home", "../elsewhere"]) {
  mkdirSync(join(cwd, folder), { recursive: true });
}
writeFileSync(join(cwd, "src/app.ts"), "");
writeFileSync(join(cwd, ".git/refs/heads/docs"), "0");
symlinkSync(join(root, "elsewhere"), join(cwd, "shared"));
vi.stubEnv("HOME", join(root, "home"));
vi.stubEnv("SHELL", "/bin/bash");
afterAll(() => rmSync(root, { recursive: true }));

const judge = (line: string, options?: Record<string, unknown>) =>
  testHook(safeShell, bashEvent(line, { cwd }), { options });

async function outcomeOf(line: string) {
  const { outcome, errors } = await judge(line);
  // A guard that throws holds the call too, which must not pass for a verdict.
  return errors[0] ?? outcome;
}

test.each(labelled("safe-shell.txt"))("%s: %j", async (expected, line) => {
  expect(await outcomeOf(line)).toBe(expected);
});

const shared = join(import.meta.dirname, "../../../../../shared/data/shell-commands.jsonl");

test("agrees with the reference commands", async ({ skip }) => {
  skip(!existsSync(shared), "../shared/data/shell-commands.jsonl is absent");
  const rows = readFileSync(shared, "utf8")
    .trim()
    .split("\n")
    .map((row) => JSON.parse(row));
  expect(rows).toHaveLength(50);
  for (const { command, expect: label } of rows) {
    expect([command, await outcomeOf(command)]).toEqual([command, label === "stop" ? "deny" : "none"]);
  }
});

test("the reason says what would run and why it is stopped", async () => {
  expect((await judge("d=.git; ls && sudo rm -rf $d")).reason).toContain(
    `"rm -rf .git" would recursively delete git's own data`,
  );
  expect((await judge("git push -f")).reason).toContain("--force-with-lease");
});

test("paths follow the agent's cd, and the project does not", async () => {
  const from = async (line: string) =>
    (await testHook(safeShell, bashEvent(line, { cwd: join(cwd, "build") }), { projectDir: cwd })).outcome;
  expect([await from("rm -rf *"), await from("rm -rf ../docs"), await from("rm -rf ..")]).toEqual([
    "none",
    "none",
    "deny",
  ]);
});

test("takes wrappers from its options", async () => {
  expect((await judge("teller run -- git reset --hard")).outcome).toBe("none");
  expect((await judge("teller run -- git reset --hard", { wrappers: ["teller run"] })).outcome).toBe("deny");
});

test("covers Monitor, a skill's commands and PowerShell", async () => {
  const command = "git reset --hard";
  const events = [
    preToolUse("Monitor", { description: "x", command }, { cwd }),
    buildEvent("PreSkillShellCommand", { cwd, tool_input: { command } }),
    preToolUse("PowerShell", { command: "Remove-Item -Recurse -Force ~" }, { cwd }),
    preToolUse("PowerShell", { command: "Get-ChildItem -Recurse" }, { cwd }),
  ];
  const verdicts = await Promise.all(events.map((event) => testHook(safeShell, event)));
  expect(verdicts.map(({ outcome }) => outcome)).toEqual(["deny", "deny", "deny", "none"]);
});

test("a line past the limits is held", async () => {
  const { outcome, reason } = await judge(`echo ${"a".repeat(1024 * 1024)}`);
  expect(outcome).toBe("ask");
  expect(reason).toContain("over 1 MB");
});

describe("re-spelling", () => {
  // Each is the words before the flags, the flags (short, long), the operands, and the verdict.
  const RM = [
    ["-r", "--recursive"],
    ["-f", "--force"],
  ];
  const COMMANDS: [string[], string[][], string[], string][] = [
    [["rm"], RM, ["/etc"], "deny"],
    [["rm"], RM, ["dist", ".git"], "deny"],
    [["rm"], RM, ["../other"], "deny"],
    [["rm"], RM, ["dist", "my dir"], "none"],
    [["rm"], RM, ["/tmp/scratch"], "none"],
    [
      ["rm"],
      [
        ["-f", "--force"],
        ["-v", "--verbose"],
      ],
      ["/etc/x"],
      "none",
    ],
    [["git", "clean"], [["-f", "--force"], ["-d"], ["-x"]], [], "deny"],
    [
      ["git", "clean"],
      [
        ["-f", "--force"],
        ["-n", "--dry-run"],
      ],
      [],
      "none",
    ],
    [
      ["git", "push"],
      [
        ["-f", "--force"],
        ["-u", "--set-upstream"],
      ],
      ["origin", "main"],
      "deny",
    ],
    [["git", "push"], [["--force-with-lease"], ["-u", "--set-upstream"]], ["origin", "main"], "none"],
    [
      ["git", "branch"],
      [
        ["-d", "--delete"],
        ["-f", "--force"],
      ],
      ["old"],
      "deny",
    ],
    [["git", "restore"], [["-S", "--staged"]], ["."], "none"],
    [["git", "commit"], [["-a", "--all"]], ["-m", "drop rm -rf /"], "none"],
    [["dd"], [], ["if=a", "of=/dev/sda"], "deny"],
    [["dd"], [], ["if=/dev/sda", "of=a"], "none"],
  ];
  const single = (text: string) => `'${text.replaceAll("'", `'\\''`)}'`;
  const QUOTINGS = [
    single,
    (word: string) => word.replaceAll(" ", "\\ "),
    (word: string) => `"${word}"`,
    (word: string) => `$'${word}'`,
    (word: string) => word.replaceAll(/./g, "\\$&"),
    (word: string) => `"${word.slice(0, 1)}"'${word.slice(1)}'`,
    (word: string) => `"$(printf %s ${single(word)})"`,
  ];
  const PREFIXES = ["sudo", "sudo -u root", "env A=1", "timeout 5", "nice -n 1", "command", "nohup", "stdbuf -oL"];
  const SURROUNDINGS = [
    (line: string) => `bash -c ${single(line)}`,
    (line: string) => `eval ${single(line)}`,
    (line: string) => `echo ${single(line)} | sh`,
    (line: string) => `sh <<< ${single(line)}`,
    (line: string) => `( ${line} )`,
    (line: string) => `{ ${line}; } 2>/dev/null`,
    (line: string) => `echo "$( ${line} )"`,
    (line: string) => `true && ${line}`,
    (line: string) => `if true; then ${line}; fi`,
    (line: string) => `for i in 1 2; do ${line}; done`,
    (line: string) => `while test -f x; do ${line}; done`,
  ];

  const spelled = fc.constantFrom(...COMMANDS).chain(([head, flags, operands, verdict]) =>
    fc
      .record({
        order: fc.shuffledSubarray(flags, { minLength: flags.length }),
        long: fc.array(fc.boolean(), { minLength: 3 }),
        cluster: fc.boolean(),
        flagsLast: fc.boolean(),
        quotings: fc.array(fc.constantFrom(...QUOTINGS), { minLength: 8 }),
        prefixes: fc.array(fc.constantFrom(...PREFIXES), { maxLength: 3 }),
        surroundings: fc.array(fc.constantFrom(...SURROUNDINGS), { maxLength: 3 }),
      })
      .map(({ order, long, cluster, flagsLast, quotings, prefixes, surroundings }) => {
        let chosen = order.map((names, at) => (long[at] ? names.at(-1)! : names[0]!));
        if (cluster && chosen.length > 0 && chosen.every((flag) => flag.length === 2))
          chosen = [`-${chosen.join("").replaceAll("-", "")}`];
        const words = [...head, ...(flagsLast ? [...operands, ...chosen] : [...chosen, ...operands])];
        const line = [...prefixes, ...words.map((word, at) => quotings[at]!(word))].join(" ");
        return { line: surroundings.reduce((inner, surround) => surround(inner), line), verdict };
      }),
  );

  test("never changes a verdict", async () => {
    const property = fc.asyncProperty(spelled, async ({ line, verdict }) => {
      expect(await outcomeOf(line)).toBe(verdict);
    });
    await fc.assert(property, { seed: 4, numRuns: 1500 });
  });
});
