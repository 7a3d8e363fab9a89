import { existsSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { checkoutDirOf } from "@kit/effects";
import {
  block,
  defineHook,
  excerpt,
  findNearest,
  findProgram,
  inTurn,
  isUnrelatedFailure,
  runProgram,
  warnOnce,
} from "@kit/runtime";

/** When the test script is only the runner, it can be narrowed to the tests that import the changed files. */
const RELATED = new Map([
  ["vitest", ["related", "--run", "--passWithNoTests"]],
  ["jest", ["--passWithNoTests", "--findRelatedTests"]],
]);

export default defineHook({
  description: "At Stop, block while tests fail that the session's changes may have broken",
  on: ["PostToolUse", "Stop"],
  files: ["*.ts", "*.tsx", "*.mts", "*.cts", "*.js", "*.jsx", "*.mjs", "*.cjs"],
  timeout: 300,
  maxBlocks: 3,
  accepts: {},
  async run(event, context) {
    const { store, signal } = context;
    if (event.hook_event_name === "PostToolUse") {
      const checkouts = context.files.map((file) => checkoutDirOf(file, context.projectDir));
      store.update<string[]>("checkouts", (known = []) => [...new Set([...known, ...checkouts])]);
      return void store.update<string[]>("changed", (known = []) => [...new Set([...known, ...context.files])]);
    }
    const changed = (store.get("changed") ?? []) as string[];
    // A failure is run again after a block or a new change, but not after every later answer.
    if (changed.length === 0 && !event.stop_hook_active) return;
    // A worktree that has been removed since has nothing left to test.
    const removed = ((store.get("checkouts") ?? []) as string[]).filter((dir) => !existsSync(dir));
    const files = [...new Set([...changed, ...((store.get("failing") ?? []) as string[])])].filter(
      (file) => !removed.some((dir) => file.startsWith(`${dir}/`)),
    );
    store.update<string[]>("changed", (known = []) => known.filter((file) => !changed.includes(file)));

    const touched = store.update<string[]>("touched", (known = []) => [...new Set([...known, ...changed])]);

    const said = [];
    const packages = new Map<string, { script: string; files: string[] }>();
    for (const file of files) {
      const found = nearestTestScript(dirname(file));
      if (found) packages.set(found.cwd, { ...found, files: [...(packages.get(found.cwd)?.files ?? []), file] });
      else said.push(warnOnce(context, `kit: no package.json above a changed file has a "test" script.`));
    }

    const failing: string[] = [];
    for (const [cwd, { script, files }] of packages) {
      const runner = script.replace(/ (run|--run)$/, "");
      const related = RELATED.get(runner);
      const name = related ? runner : "npm";
      const program = findProgram(name, cwd);
      if (!program) {
        said.push(warnOnce(context, `kit: ${name} is not installed in the project or on PATH, so tests are skipped.`));
        continue;
      }
      // Nothing is related to a deleted file, so then every test runs.
      const args = related
        ? files.every(existsSync)
          ? [...related, ...files]
          : ["--passWithNoTests"]
        : ["test", "--silent"];
      const env = { CI: "true", NO_COLOR: "1", FORCE_COLOR: undefined };
      const { code, stdout, stderr } = await inTurn(() => runProgram([program, ...args], { cwd, env, signal }));
      if (code === 0) continue;
      if (isUnrelatedFailure(`${stdout}\n${stderr}`, cwd, touched)) {
        said.push(warnOnce(context, `kit: tests fail in ${cwd}, but none that uses a file which the agent changed.`));
        continue;
      }
      failing.push(...files);
      said.push(
        block(`Tests fail in ${cwd}. Fix what your changes broke:\n${excerpt(stdout, 30)}\n${excerpt(stderr, 30)}`),
      );
    }
    store.set("failing", failing);
    return said;
  },
});

function nearestTestScript(folder: string): { cwd: string; script: string } | undefined {
  const manifest = findNearest(["package.json"], folder);
  if (!manifest) return undefined;
  const cwd = dirname(manifest);
  const { scripts } = JSON.parse(readFileSync(manifest, "utf8").trim()) as { scripts?: { test?: string } };
  if (scripts?.test && !scripts.test.includes("no test specified")) return { cwd, script: scripts.test };
  return existsSync(join(cwd, ".git")) || dirname(cwd) === cwd ? undefined : nearestTestScript(dirname(cwd));
}
