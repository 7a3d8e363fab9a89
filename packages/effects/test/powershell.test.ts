// Every line here is only read. None is run.
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { fileChanges, fileReads, parsePowerShell, parseShell } from "../src/index.ts";

const cwd = "/absent/app";
const listed = (line: string) =>
  parsePowerShell(line, { cwd }).map(({ program, args, unknown }) => unknown ?? [program, ...args].join(" "));

test.each([
  ["Git.EXE log --format=%h -- 'a''b' \"c`\"d\"", [`git log --format=%h -- a'b c"d`]],
  ["ri -Lit a\\b,c -rec -EA Stop", ["rm -r -- a/b c"]],
  ["$a = @('x'); $a += 'y'; npm i @a", ["npm i x y"]],
  ["cmd /c 'rd /s/q a & git gc'", ["cmd /c rd /s/q a & git gc", "rm -r -- a", "git gc"]],
  ["ri a -WhatIf <# ri b #> # ri c", []],
  ["git gc; echo 'open", ["git gc", "syntax"]],
  ["& $x a", ["program"]],
])("%s", (line, commands) => {
  expect(listed(line)).toEqual(commands);
});

test("files are changed and read from where the line has moved to", () => {
  const event = { tool_name: "PowerShell", tool_input: { command: "sl src; gc a | Out-File ..\\b" }, cwd };
  expect(fileChanges(event)).toMatchObject([{ kind: "create", path: `${cwd}/b` }]);
  expect(fileReads(event)).toMatchObject([{ path: `${cwd}/src/a`, fate: "copied", to: `${cwd}/b` }]);
});

test("what Bash does not know stays unknown in the PowerShell that it starts", () => {
  const removal = parseShell('pwsh -c "ri -r $DIR/a"').find(({ program }) => program === "rm");
  expect(removal?.words.at(-1)).toMatchObject({ text: "$DIR/a", known: false });
});

test("has the limits of a Bash line", () => {
  expect(() => listed("a".repeat(2 ** 20 + 1))).toThrow("over 1 MB");
  for (const opener of ["(", "& {", '"$(', "@{a=", "!", "if (1) {", "$a = ", "$a["])
    expect(() => listed(opener.repeat(5000))).toThrow("64 levels");
  expect(listed(`$a = 'x'; ${"$a = $a + $a; ".repeat(60)}`)).toContain("limit");
  expect(listed(`${"1,2,3,4 | % { ".repeat(15)}git gc${" }".repeat(15)}`)).toContain("limit");
});

const single = (text: string) => `'${text.replaceAll("'", "''")}'`;

test("any text, quoted in any way, is one argument and runs nothing", () => {
  const quotings = [
    single,
    (text: string) => `"${text.replaceAll(/["$`]/g, "`$&")}"`,
    (text: string) => `@'\n${text}\n'@`,
  ];
  const texts = fc.string({ minLength: 1 }).filter((text) => !text.startsWith("'@") && !text.includes("\\"));
  const property = fc.property(texts, fc.constantFrom(...quotings), (text, quote) => {
    expect(parsePowerShell(`tool ${quote(text)}`).map(({ args }) => args)).toEqual([[text]]);
  });
  void fc.assert(property, { seed: 20, numRuns: 500 });
});

test("no spelling or surrounding hides a deletion", () => {
  const surroundings = [
    (line: string) => `iex ${single(line)}`,
    (line: string) => `pwsh -NoProfile -c ${single(line)}`,
    (line: string) => `powershell -enc ${Buffer.from(line, "utf16le").toString("base64")}`,
    (line: string) => `& { ${line} } 2>$null`,
    (line: string) => `$x = "$(${line})"`,
    (line: string) => `if ($a) { } else { ${line} }`,
    (line: string) => `try { } finally {\r\n${line}\r\n}`,
    (line: string) => `1..3 | % { ${line} }`,
    (line: string) => `while ($a) { ${line} }`,
    (line: string) => `@{ a = $(${line}) }.a`,
  ];
  const property = fc.property(
    fc.mixedCase(fc.constantFrom("remove-item", "ri", "rd", "del", "& 'rm'")),
    fc.mixedCase(fc.constantFrom("-r", "-rec", "-recurse", "-recurse:$true")),
    fc.constantFrom("..\\a", "-Path '../a'", '-LiteralPath:"..\\a"', "(Join-Path .. a)", "('..' + '\\a')"),
    fc.boolean(),
    fc.array(fc.constantFrom(...surroundings), { maxLength: 4 }),
    (name, flag, path, flagFirst, around) => {
      const line = [name, ...(flagFirst ? [flag, path] : [path, flag])].join(" ");
      expect(listed(around.reduce((inner, surround) => surround(inner), line))).toContain("rm -r -- ../a");
    },
  );
  void fc.assert(property, { seed: 20, numRuns: 500 });
});

test("no jumble of tokens makes the reader throw", () => {
  const tokens = `ri gci gc iex cmd /c % ? if for function $a $_ @a @{ @( $( ( ) { } [ ] [a] ' " \` | ; && > 2>&1 , . :: = + -r -f a * \n`;
  const lines = fc.array(fc.constantFrom(...tokens.split(" "), " ", " ", " "), { maxLength: 12 });
  const property = fc.property(lines, fc.constantFrom("", " "), (pieces, gap) => {
    for (const command of [pieces.join(gap), `cmd /c ${single(pieces.join(gap))}`]) {
      const event = { tool_name: "PowerShell", tool_input: { command }, cwd };
      expect(() => [fileChanges(event), fileReads(event)]).not.toThrow();
    }
  });
  void fc.assert(property, { seed: 20, numRuns: 2000 });
});
