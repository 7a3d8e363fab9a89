import { execFileSync } from "node:child_process";
import { relative } from "node:path";
import { changedFilesMatching, pathMatcher } from "@kit/effects";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { tree } from "./support.ts";

const NAMES = ["a", "B.key", ".env", "cafe\u0301"];
const files = ["a", "docs", "docs/a.b"].flatMap((folder) => NAMES.map((name) => `top/${folder}/${name}`));
const root = tree(files);
const matching = (command: string, patterns: string[]) =>
  changedFilesMatching({ tool_name: "Bash", tool_input: { command }, cwd: root }, patterns, root)
    .map((path) => relative(root, path))
    .filter((path) => /\/(?:a|docs|a\.b)\/[^/]+$/.test(path))
    .sort();

test("passing files over by name loses none that match", async () => {
  const name = fc.constantFrom(..."* ** top new docs a a.b *.KEY .e* ?.key [a-c]* *e* caf\u00e9 \\a".split(" "));
  const pattern = fc
    .tuple(fc.constantFrom("", "/", "!"), fc.array(name, { minLength: 1, maxLength: 4 }), fc.constantFrom("", "/"))
    .map(([start, names, end]) => start + names.join("/") + end);
  const moved = files.map((file) => file.replace("top", "new"));
  await fc.assert(
    fc.property(fc.array(pattern, { minLength: 1, maxLength: 3 }), (patterns) => {
      expect(matching("mv top new", patterns)).toEqual([...files, ...moved].filter(pathMatcher(patterns)).sort());
    }),
    { seed: 4, numRuns: 500 },
  );
});

test("a find is taken to pick the files that the real one lists", async () => {
  const tests = ["-name a", "-iname *.KEY", "-path top/docs*", "-empty", "-size +0", "-name docs -prune", "-type d"];
  const term = fc.tuple(fc.constantFrom("", "! "), fc.constantFrom(...tests)).map((words) => words.join(""));
  const either = fc.array(fc.array(term, { minLength: 1, maxLength: 2 }), { minLength: 1, maxLength: 3 });
  await fc.assert(
    fc.property(either, (choices) => {
      const args = `top ( ${choices.map((terms) => terms.join(" ")).join(" -o ")} ) -type f`.split(" ");
      const listed = execFileSync("find", args, { cwd: root, encoding: "utf8" }).split("\n").filter(Boolean);
      const line = `find ${args.map((arg) => `'${arg}'`).join(" ")} -exec touch {} +`;
      expect(matching(line, ["*"])).toEqual(listed.sort());
    }),
    { seed: 4, numRuns: 100 },
  );
});
