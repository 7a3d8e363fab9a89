import { relative } from "node:path";
import { changedFilesMatching, fileChanges } from "@kit/effects";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { tree } from "./support.ts";

const root = tree([
  "a.txt",
  "b.txt",
  ".env",
  "src/x.ts",
  "src/y.ts",
  "config/.env",
  "config/app.json",
  "template/.env",
  "node_modules/p/.env",
  "alias -> .env",
  "dangling -> deep/.env",
  "linked -> config",
  "../outside/.env",
]);
const bash = (command: string, hook_event_name = "PreToolUse") => ({
  hook_event_name,
  tool_name: "Bash",
  tool_input: { command },
  cwd: root,
});
const describeChanges = (command: string, event?: string) =>
  fileChanges(bash(command, event))
    .map(({ kind, path, from, glob, folder, unknown }) =>
      [kind, from && relative(root, from), relative(root, path), glob && "glob", folder && "folder", unknown]
        .filter(Boolean)
        .join(" "),
    )
    .join("; ");

test.each([
  ["echo x > new.txt 2>> a.txt", "create new.txt; edit a.txt"],
  ["echo x >&2; ls 2>/dev/null; cat < a.txt; ls | tee /dev/stderr", ""],
  ["cd src && cat > z.ts <<EOF\nrm a.txt\nEOF", "create src/z.ts"],
  ["{ ls; ls; } &> out", "create out"],
  ["ls | sudo tee -a a.txt c.txt", "edit a.txt; create c.txt"],
  ["sed s/a/b/ a.txt; sed -n 1p a.txt; sed -e s/i/x/ a.txt", ""],
  ["sed -i s/a/b/ a.txt b.txt", "edit a.txt; edit b.txt"],
  ["sed -i.backup -e s/a/b/ a.txt", "edit a.txt"],
  ["sed -i '' s/a/b/ a.txt", "edit a.txt"],
  ["sed -i '' -e s/a/b/ a.txt", "edit a.txt"],
  ["sed -Ei s/a/b/ a.txt; sed s/a/b/ --in-place=.x b.txt", "edit a.txt; edit b.txt"],
  ["perl -pi -e s/a/b/ a.txt; perl -ne print b.txt", "edit a.txt"],
  ["rm -f a.txt -- -b; rm src", "delete a.txt; delete -b"],
  ["rm -rf src a.txt", "delete src folder; delete a.txt"],
  ["rm src/*.ts 'src/*.js'", "delete src/*.ts glob; delete src/*.js"],
  ['rm "$FILE" "$DIR/.env"', "delete $FILE name; delete $DIR/.env part"],
  ["mv a.txt c.txt", "move a.txt c.txt"],
  ["mv a.txt src; mv -t src b.txt", "move a.txt src/a.txt; move b.txt src/b.txt"],
  ["mv src lib", "move src lib folder"],
  ["mkdir out && cp a.txt out", "create out/a.txt"],
  ["cp a.txt b.txt; cp src/*.ts config/", "edit b.txt; create config/*.ts glob folder"],
  ["touch -d yesterday c.txt; echo > c.txt", "create c.txt; edit c.txt"],
  ["git rm a.txt; git rm --cached b.txt; git rm -n b.txt", "delete a.txt"],
  ["git -C src mv x.ts z.ts", "move src/x.ts src/z.ts"],
  ["git checkout main; git checkout HEAD -- a.txt; git restore --staged b.txt", "edit a.txt"],
  ["find src -name '*.ts' -delete", "delete src/**/*.ts glob"],
  [
    "dd if=a.txt of=c.bin; curl -fsSLo d.tgz https://example.com; ln -s a.txt e",
    "create c.bin; create d.tgz; create e",
  ],
  ["apply_patch <<'EOF'\n*** Begin Patch\n*** Delete File: a.txt\n*** End Patch\nEOF", "delete a.txt"],
])("%s", (command, expected) => {
  expect(describeChanges(command)).toBe(expected);
});

test("after the call, a renamed folder is not taken for one that was moved into", () => {
  expect(describeChanges("mv old src", "PostToolUse")).toBe("move old src folder");
  expect(describeChanges("mv x.ts src", "PostToolUse")).toBe("move x.ts src/x.ts");
});

const matching = (command: string, patterns = [".env"], everywhere = false) =>
  changedFilesMatching(bash(command), patterns, root, { everywhere }).map((path) => relative(root, path));

test("an accent matches however it is composed", () => {
  const [composed, decomposed] = ["caf\u00e9.txt", "cafe\u0301.txt"];
  expect(matching(`touch ${decomposed}`, [composed])).toEqual([decomposed]);
  expect(matching(`touch ${composed}`, [decomposed])).toEqual([composed]);
});

test.each([
  ["echo x >> .env", [".env"]],
  ["echo x >&2; cat .env; cp .env backup", []],
  ["mv .env backup", [".env"]],
  ["echo x > alias", [".env"]],
  ["rm alias", []],
  ["echo x > dangling", ["deep/.env"]],
  ["rm -rf config", ["config/.env"]],
  ["rm -rf node_modules src", []],
  ["rm .e*", [".env"]],
  ["rm *", []],
  ["sed -i s/a/b/ c*/.env", ["config/.env"]],
  ["cp -r template/. src", ["src/.env"]],
  ["cp -r template src/", ["src/template/.env"]],
  ["cp template/.e* src", ["src/.env"]],
  ["find config -type f -exec sed -i s/a/b/ {} +", ["config/.env"]],
  ["find . -name '*.ts' | xargs sed -i s/a/b/", []],
  ["find . -path '*/cache/*' -delete", []],
  ['echo > "$DIR/.env"', ["$DIR/.env"]],
  ['cd "$X" && rm .env', [relative(root, "/$PWD/.env")]],
  ["rm ../outside/.env", []],
])("a rule on .env and %s", (command, expected) => {
  expect(matching(command)).toEqual(expected);
});

test("anchored patterns see through a linked folder, and only unanchored ones apply outside the root", () => {
  expect(matching("touch linked/new", ["/config/"])).toEqual(["config/new"]);
  expect(matching("rm ../outside/.env", [".env"], true)).toEqual(["../outside/.env"]);
  expect(matching("rm ../outside/.env", ["/.env"], true)).toEqual([]);
});

test("a file's name comes through quoting unchanged, whatever it holds", async () => {
  const name = fc.string({ minLength: 1, maxLength: 12 }).filter((text) => !text.includes("/") && !/^\.+$/.test(text));
  const form = fc.constantFrom(
    "rm -- %",
    "echo > %",
    "touch -- %",
    "sed -i s/a/b/ -- %",
    "cp -- a.txt %",
    "ls | tee -- %",
  );
  const property = fc.property(name, form, (text, template) => {
    const quoted = `'${`./${text}`.replaceAll("'", "'\\''")}'`;
    expect(fileChanges(bash(template.replace("%", () => quoted)))).toMatchObject([{ path: `${root}/${text}` }]);
  });
  await fc.assert(property, { seed: 4, numRuns: 300 });
});

test("a path past the limit of depth is refused by name", () => {
  const call = { tool_name: "Write", tool_input: { file_path: `${"a/".repeat(10_000)}x` }, cwd: root };
  expect(() => changedFilesMatching(call, [".env"], root)).toThrow("over 1,024 folders deep");
});
