import { execFileSync, spawnSync } from "node:child_process";
import { tmpdir } from "node:os";
import { expect, test } from "vitest";
import { listedArguments, parseShell, plainCommands } from "../src/index.ts";

const plain = (command: string) => plainCommands({ tool_name: "Bash", tool_input: { command }, cwd: tmpdir() });
// No piece can name a file or a program, so a line that is wrongly taken for plain does no harm.
const PIECES = String.raw`q q q 1 - = ~ ^ ! # $ \ \ ' ' " " '' "" { } , {q,1} @{q} : % ( ) [ ] + é`
  .split(" ")
  .concat(" ", " ");

test.for(["bash", "zsh"])("%s gives a plain command the arguments that kit sees", (shell, { skip }) => {
  if (spawnSync(shell, ["-c", ""]).error) skip(`${shell} is not installed`);
  let seed = 18;
  const random = (below: number) => (seed = (seed * 48_271) % 2_147_483_647) % below;
  const lines = Array.from({ length: 10_000 }, () => {
    return `show x ${Array.from({ length: 1 + random(7) }, () => PIECES[random(PIECES.length)]).join("")}`;
  }).filter((line) => plain(line));
  expect(lines.length).toBeGreaterThan(500);
  const script = ["show() { printf '<%s>' \"$@\"; echo; }", ...lines].join("\n");
  const printed = execFileSync(shell, ["-s"], { input: script, encoding: "utf8", env: { PATH: process.env.PATH } });
  const seen = lines.map(
    (line) =>
      `${line} ${plain(line)?.[0]
        ?.args.map((arg) => `<${arg}>`)
        .join("")}`,
  );
  expect(
    printed
      .trimEnd()
      .split("\n")
      .map((args, at) => `${lines[at]} ${args}`),
  ).toEqual(seen);
});

test.each([
  ["-ab -n3 --long=x f", { flags: ["-a", "-b", "-n", "--long"], operands: ["f"] }],
  ["-an 3 --may f", { flags: ["-a", "-n", "--may"], operands: ["f"] }],
  ["-20 -- -z", { flags: ["-#"], operands: ["-z"] }],
  ["-az", undefined],
  ["--lon=x", undefined],
  ["-n", undefined],
  ["-n *", undefined],
  ["$A", undefined],
])("listed arguments of %s", (text, expected) => {
  const given = listedArguments(parseShell(`x ${text}`)[0]?.words ?? [], "-- -# [ab] -n= --long= --may?");
  const names = given && { flags: given.flags.map(([name]) => name), operands: given.operands.map((one) => one.text) };
  expect(names).toEqual(expected);
});
