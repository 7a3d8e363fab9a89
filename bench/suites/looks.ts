// What a look at the checkout adds to a call, against `git status` there.
import { execFileSync } from "node:child_process";
import { appendFileSync, mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import { build } from "tsdown";
import { wholeCalls } from "../contenders/whole-calls.ts";
import { printTable } from "../harness/compare.ts";
import { interleavedMedians } from "../harness/measure.ts";
import { createProject, type Project, runIn } from "../harness/project.ts";
import type { SuiteContext } from "../harness/suite.ts";

const LIMIT = 2;
const ONE_LOOK = join(import.meta.dirname, "../harness/one-look.cjs");

export default async function looks(context: SuiteContext): Promise<string[]> {
  const entry = fileURLToPath(import.meta.resolve("@kit/checkpoints/looks"));
  const outDir = join(context.scratch, "looks");
  await build({ config: false, entry, outDir, format: "cjs", minify: true, dts: false, logLevel: "silent" });

  const misses: string[] = [];
  for (const files of [5000, 50_000]) {
    const project = checkoutWith(context, files);
    const options = { cwd: project.dir, env: project.env, encoding: "utf8" } as const;
    const rounds = files > 5000 ? Math.min(context.runs, 9) : context.runs;
    let calls = 0;
    const look = (name: string, changed: number): number => {
      const output = execFileSync("node", [ONE_LOOK, join(outDir, "looks.cjs"), name, `${calls}`, "true"], options);
      const result = JSON.parse(output) as { ms: number; changed: number };
      if (result.changed !== changed) throw new Error(`${name} saw ${result.changed} changes, not ${changed}.`);
      return result.ms;
    };
    const call = (changed: number): [number, number] => {
      calls++;
      const before = look("beforeCall", 0);
      if (changed) appendFileSync(join(project.dir, "package-0/module-0/file-0.ts"), "// More\n");
      return [before, look("afterCall", changed)];
    };
    const rows: Record<string, () => number> = {
      "git status": () => {
        const start = performance.now();
        execFileSync("git", ["status", "--porcelain"], options);
        return performance.now() - start;
      },
      "look, no change": () => call(0)[0],
      "look, one change": () => call(1)[1],
    };

    const whole = wholeCalls(context, project);

    // Files as new as these are read again, by git and by kit.
    await setTimeout(2000);
    const [first] = call(1);
    rows["git status"]!();
    const times = await interleavedMedians(Object.values(rows), rounds, async (row) => row());
    const lines = Object.keys(rows).map((name, at) => {
      const ratio = times[at]! / times[0]!;
      if (ratio > LIMIT) misses.push(`${files} files, ${name}: time ${ratio.toFixed(3)}×, limit ${LIMIT}×`);
      return [name, times[at]!.toFixed(1), `${ratio.toFixed(2)}×`, at > 0 ? `${LIMIT.toFixed(2)}×` : ""];
    });
    printTable([[`${files} files`, "ms", "ratio", "limit"], ...lines, ["first look", first.toFixed(0)]]);

    const entries = [async () => rows["git status"]!(), whole.without, whole.with];
    await interleavedMedians(entries, 3, (row) => row());
    const [status = 0, without = 0, withLooks = 0] = await interleavedMedians(entries, rounds, (row) => row());
    const added = (withLooks - without) / 2;
    const ratio = added / status;
    if (ratio > LIMIT)
      misses.push(`${files} files, a look in a whole call: time ${ratio.toFixed(3)}×, limit ${LIMIT}×`);
    printTable([
      ["whole call, no looks", without.toFixed(1)],
      ["whole call, checkpoints", withLooks.toFixed(1)],
      ["added by each look", added.toFixed(1), `${ratio.toFixed(2)}×`, `${LIMIT.toFixed(2)}×`],
    ]);
  }
  return misses;
}

/** A committed project with ten files in each folder. */
function checkoutWith(context: SuiteContext, files: number): Project {
  const project = createProject(context);
  for (let file = 0; file < files; file++) {
    const folder = join(project.dir, `package-${Math.floor(file / 500)}`, `module-${Math.floor(file / 10)}`);
    if (file % 10 === 0) mkdirSync(folder, { recursive: true });
    writeFileSync(join(folder, `file-${file}.ts`), `export const value = ${file};\n`.repeat(40));
  }
  writeFileSync(join(project.dir, ".gitignore"), "node_modules\n.env\n");
  runIn(project, "git", ["-c", "core.bigFileThreshold=1", "add", "--all"]);
  runIn(project, "git", [
    "-c",
    "user.name=A",
    "-c",
    "user.email=a@example.com",
    "-c",
    "gc.auto=0",
    "commit",
    "-qm",
    "Start",
  ]);
  return project;
}
