import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { engineFiles } from "@kit/install";
import { expect, test } from "vitest";
import { kitDir, Project } from "../../../test-support/project.ts";

function writeEngine(project: Project, folder: string) {
  const files = engineFiles(kitDir);
  for (const [path, bytes] of files) {
    mkdirSync(dirname(project.path(join(folder, path))), { recursive: true });
    writeFileSync(project.path(join(folder, path)), bytes);
  }
  return files;
}

test("it is at most 6 MB and names no folder of this machine", () => {
  const files = [...engineFiles(kitDir)];
  expect(files.reduce((sum, [, bytes]) => sum + bytes.length, 0)).toBeLessThan(6e6);
  expect(files.filter(([, bytes]) => bytes.includes(dirname(kitDir))).map(([path]) => path)).toEqual([]);
});

test("git takes all of it, whatever the project ignores", () => {
  const project = new Project({ ".gitignore": "node_modules\ndist/\nlib\nbuild\npackages\n*.js\n" });
  const files = writeEngine(project, "engine");
  project.git("add", "--all");
  expect(project.git("ls-files", "engine").trim().split("\n")).toHaveLength(files.size);
});

test("every library in it loads, in a CommonJS project with no packages", async () => {
  const project = new Project({ "package.json": { type: "commonjs" } });
  const files = writeEngine(project, "engine");
  const entries = [...files.keys()].filter((path) => /^dist\/packages\/.*js$/.test(path));
  const program = `for (const path of process.argv.slice(1)) if (!Object.keys(require("./engine/" + path)).length) console.log(path)`;
  const { code, stdout, stderr } = await project.exec(process.execPath, ["--eval", program, ...entries]);
  // Some entries of @kit/types have only types.
  expect({ code, stderr, empty: stdout.replace(/.*\/types\/.*\n/g, "") }).toEqual({ code: 0, stderr: "", empty: "" });
});
