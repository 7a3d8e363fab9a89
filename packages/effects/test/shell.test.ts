// Every line here is only parsed. None is run.
import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import { gitCommand, parseShell, shellCommands, type ShellOptions, shellQuote } from "../src/index.ts";

const parse = (line: string, options?: ShellOptions) =>
  parseShell(line, { cwd: "/project", env: { HOME: "/home/me", TMPDIR: "/tmp" }, ...options });
const find = (line: string, program: string) => parse(line).findLast((command) => command.program === program)!;
const removesTree = (line: string, options?: ShellOptions) =>
  parse(line, options).some((c) => c.program === "rm" && c.hasFlag("-r", "--recursive") && c.hasFlag("-f", "--force"));

describe("one rule", () => {
  test.each([
    'git commit -m "drop rm -rf"',
    'grep "rm -rf" a.sh',
    "ls # rm -rf x",
    "cat <<'EOF'\nrm -rf x\n$(rm -rf x)\nEOF",
    "ssh host rm -rf x",
    "f() { rm -rf x; }",
  ])("ignores the mention in %j", (line) => expect(removesTree(line)).toBe(false));

  test.each([
    "rm -r -f x",
    "rm --recursive --force x",
    "rm --rec x --f",
    "sudo rm -fr x",
    "bash -c 'rm -rf x'",
    "echo $(rm -rf x)",
    "cat <<EOF; rm -rf x",
    "f() { rm -rf x; }; $g",
  ])("catches %j", (line) => expect(removesTree(line)).toBe(true));

  test("sees through the user's wrappers", () => {
    expect(removesTree("retry -n 3 rm -rf x")).toBe(false);
    expect(removesTree("retry -n 3 rm -rf x", { wrappers: { retry: { valued: ["-n"] } } })).toBe(true);
  });
});

test.each([
  ["$R -rf x", "program"],
  ['eval "$x"', "script"],
  ["ls 'a", "syntax"],
  ["echo $(if)", "syntax"],
  ["f() { f; }; f", "limit"],
])("%j is unknown", (line, reason) => {
  expect(parse(line).map(({ unknown }) => unknown)).toContain(reason);
});

test.each([
  [`ls a\\ b "c d" 'e'$'\\x66' ""`, ["a b", "c d", "ef", ""]],
  ["ls a{b,c{d,e}} {01..03} {x} {,}", ["ab", "acd", "ace", "01", "02", "03", "{x}"]],
  [`ls ~ ~/a "~" $HOME $PWD "$(pwd)"`, ["/home/me", "/home/me/a", "~", "/home/me", "/project", "/project"]],
  ['x="a b"; e=; ls $x "$x" $e', ["a", "b", "a b"]],
  ['a=(1 "2 3"); a+=(4); ls "${a[@]}" ${a[0]}', ["1", "2 3", "4", "1"]],
  ['f() { shift; ls "$@"; }; f a b c', ["b", "c"]],
  ["x=a; f() { local x=b; }; f; (x=c); x=d true; ls $x", ["a"]],
  ["echo a b | xargs ls -l", ["-l", "a", "b"]],
  ["ls $(mktemp -d)", ["/tmp/tmp.XXXXXXXXXX"]],
])("expands %j", (line, args) => {
  expect(find(line, "ls").args).toEqual(args);
});

test.each([
  "x=a; if t; then x=b; fi; ls $x",
  "x=a; t || x=b; ls $x",
  "x=a; while t; do ls $x; x=b; done",
  "x=a; read x; ls $x",
  "x=a; printf -v x b; ls $x",
  "x=a; declare -n y=x; y=b; ls $x",
  "x=a; ((x++)); ls $x",
  "x=a:b; IFS=:; ls $x",
  "x=a; sh -c 'ls $x'",
  "x=$(t && echo a || echo b); ls $x",
])("does not claim to know the argument in %j", (line) => {
  expect(find(line, "ls").words[0]?.known).toBe(false);
});

test.each([
  ["cd a && ls", "/project/a"],
  ["cd a; ls", "/project/a"],
  ["cd a || exit; ls", "/project/a"],
  ["cd a || ls", "/project"],
  ["(cd a); cd b & ls", "/project"],
  ["env -C /etc ls", "/etc"],
  ["cd a || cd b; ls", undefined],
  ["if t; then cd a; fi; ls", undefined],
  ["while t; do ls; cd a; done", undefined],
  ["cd $x; ls", undefined],
])("in %j, ls runs in %s", (line, cwd) => {
  expect(find(line, "ls").cwd).toBe(cwd);
});

test("a cd that may fail leaves both folders possible", () => {
  expect(find("cd a; ls", "ls").possibleCwds).toEqual(["/project/a", "/project"]);
});

test("words say what is known of them", () => {
  const command = find(`ls "$DIR/.env" *.js '*.js'`, "ls");
  expect(command.words).toMatchObject([
    { text: "$DIR/.env", known: false },
    { known: true, glob: true },
    { glob: false },
  ]);
  expect(command.words.map((word) => command.resolve(word))).toEqual([undefined, "/project/*.js", "/project/*.js"]);
  for (const line of ["find src -name '*.o' -exec ls {} +", "find src -name '*.o' | xargs ls"]) {
    expect(find(line, "ls").words[0]?.found).toMatchObject({
      roots: [{ text: "src" }],
      names: ["*.o"],
      filtered: true,
    });
  }
});

test("flags end at --, and a value is no operand", () => {
  const command = find("cp -at dir --suffix=.b a -- -f", "cp");
  expect([command.hasFlag("-a"), command.hasFlag("-f")]).toEqual([true, false]);
  expect(command.operands(["-t"]).map(({ text }) => text)).toEqual(["a", "-f"]);
  expect(command.parse(["-t"]).values("-t", "--suffix")).toMatchObject([{ text: "dir" }, { text: ".b" }]);
});

test("redirects, also of a compound command and of nothing", () => {
  const redirects = parse("ls >&2 2>>log <in; { cd a; } >out; >bare; cat <<-E\n\t$HOME\n\tE").flatMap((command) =>
    command.redirects.map(({ descriptor, target, writes, heredoc }) => [
      descriptor,
      heredoc?.text ?? command.resolve(target!),
      writes,
    ]),
  );
  expect(redirects).toEqual([
    [1, "/project/2", false],
    [2, "/project/log", true],
    [0, "/project/in", false],
    [1, "/project/out", true],
    [1, "/project/a/bare", true],
    [0, "/home/me\n", false],
  ]);
});

test("pipelines and wrappers", () => {
  expect(find("a | b | sudo timeout 5 c", "c")).toMatchObject({
    wrappers: ["sudo", "timeout"],
    pipeline: { index: 2, length: 3 },
    input: [{ program: "b", input: [{ program: "a" }] }],
  });
});

test("a git command is split at its subcommand", () => {
  const git = gitCommand(find("git -C a -c x=y push -uf origin", "git"))!;
  expect(git).toMatchObject({ subcommand: "push", cwd: "/project/a", args: ["-uf", "origin"] });
  expect([git.hasFlag("-f"), git.hasFlag("-c"), git.globals.values("-c")[0]?.text]).toEqual([true, false, "x=y"]);
});

test("events", () => {
  const of = (tool_name: string, tool_input: object) => shellCommands({ tool_name, tool_input, cwd: "/call" });
  expect(of("Bash", { command: "ls" })).toMatchObject([{ program: "ls", cwd: "/call" }]);
  expect(of("Monitor", { command: "ls" })).toMatchObject([{ program: "ls" }]);
  expect(of("PowerShell", { command: "ls" })).toMatchObject([{ program: "find", written: "ls" }]);
  expect([of("Monitor", { ws: {} }), of("apply_patch", { command: "ls" })]).toEqual([[], []]);
});

describe("limits", () => {
  const nested = (open: string, close: string, levels: number) => `${open.repeat(levels)}ls${close.repeat(levels)}`;

  test.each([
    ["( ", " )"],
    ["echo $(", ")"],
    ["{ ", "; }"],
    ["sudo ", ""],
    ["eval ", ""],
    ["while a; do ", "; done"],
  ])("%j nests 64 levels and no more", (open, close) => {
    expect(parse(nested(open, close, 64)).some(({ program }) => program === "ls")).toBe(true);
    for (const levels of [65, 5000]) expect(() => parse(nested(open, close, levels))).toThrow("more than 64 levels");
  });

  test("a line over 1 MB is refused", () => {
    expect(() => parse("é".repeat(600_000))).toThrow("over 1 MB");
  });

  test.each([
    `ls ${"{a,b}".repeat(60)}`,
    "ls {1..999999999999}",
    `x=ab; ${"x=$x$x; ".repeat(60)} ls $x`,
    nested("for i in 1 2 3 4 5 6 7 8; do ", "; done", 30),
    `f0() { ls; }; ${Array.from({ length: 40 }, (_, n) => `f${n + 1}() { f${n}; f${n}; };`).join(" ")} f40`,
  ])("expansion is bounded: %#", (line) => {
    const commands = parse(line);
    expect(commands.some(({ program }) => program === "ls")).toBe(true);
    expect(commands.flatMap(({ args }) => ["", ...args]).join(" ").length).toBeLessThan(200_000);
  });
});

test("any quoted text comes back as it was, also through another shell", async () => {
  const quote = (text: string) => `'${text.replaceAll("'", `'\\''`)}'`;
  const property = fc.property(fc.array(fc.string({ unit: "binary-ascii" })), (args) => {
    const line = `ls ${args.map(quote).join(" ")}`;
    expect(find(line, "ls").args).toEqual(args);
    expect(find(`sh -c ${quote(line)}`, "ls").args).toEqual(args);
  });
  await fc.assert(property, { seed: 4 });
});

test("quoted text is read back as one word", async () => {
  const text = fc.string({ unit: fc.constantFrom(..."a '\"\\$`*~{},;#\né".split("")) });
  await fc.assert(
    fc.property(text, (word) => {
      expect(parse(`echo ${shellQuote(word)}`).map(({ args }) => args)).toEqual([[word]]);
    }),
    { seed: 4, numRuns: 500 },
  );
});

test("no jumble of syntax makes it throw", async () => {
  const pieces = `( ) { } {a,b} $( \${x \${x:- $(( )) " ' \` \\ | && ; \n < > <<E E <( ~ * = x= f() f for in do done if then fi case esac eval sh -c cd find -exec xargs sudo $x`;
  const line = fc.array(fc.constantFrom(...pieces.split(" "), " ", " ", " "), { maxLength: 30, size: "max" });
  await fc.assert(
    fc.property(line, (parts) => Array.isArray(parse(parts.join(""))) && Array.isArray(parse(parts.join(" ")))),
    { seed: 4, numRuns: 3000 },
  );
});

test.for([
  ["npm test && rm a", []],
  ["npm test && rm a; echo done", ["rm"]],
  ["[[ -f a ]] && rm a\nls", ["rm"]],
  ["(npm test && rm a) | tee log", ["rm"]],
  ["npm test && rm a &", ["rm"]],
  ["cd src && mkdir lib && touch lib/a && cp a b; ls", ["cp"]],
] as const)("in %j, what follows && is conditional only if the line's status hides it", ([line, programs]) => {
  const doubtful = parse(line).filter(({ conditional }) => conditional);
  expect(doubtful.map(({ program }) => program)).toEqual(programs);
});

test("a command without which a line can succeed is conditional", () => {
  const line = "a && b; c || d; if e; then f; fi; while g; do h; done; case x in x) i;; esac; for x in 1; do j; done";
  const always = parse(line).filter(({ conditional }) => !conditional);
  expect(always.map(({ program }) => program)).toEqual(["a", "c", "j"]);
});
