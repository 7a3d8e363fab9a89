import { existsSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join, relative } from "node:path";
import {
  block,
  checkFiles,
  defineHook,
  excerpt,
  type FileGroup,
  findProgram,
  inTurn,
  option,
  warn,
  warnOnce,
} from "@kit/runtime";

const configs = ["vitest", "jest"].flatMap((runner) =>
  ["ts", "mts", "cts", "js", "mjs", "cjs", "json"].map((ending) => `${runner}.config.${ending}`),
);

type Summary = Record<string, { lines: { total: number; pct: number } } | undefined>;

export default defineHook({
  description: "At Stop, warn of changed files that Vitest or Jest covers too little",
  on: ["PostToolUse", "Stop"],
  files: [
    "*.ts",
    "*.tsx",
    "*.mts",
    "*.cts",
    "*.js",
    "*.jsx",
    "*.mjs",
    "*.cjs",
    "!*.d.ts",
    "!*.config.*",
    "!**/.claude/hooks/**",
  ],
  timeout: 600,
  maxBlocks: 2,
  accepts: { minimum: option.number(80), block: option.boolean(false) },
  async run(event, context) {
    const { store, options } = context;
    if (event.hook_event_name === "PostToolUse")
      return void store.update<string[]>("changed", (known = []) => [...new Set([...known, ...context.files])]);
    const changed = (store.get("changed") ?? []) as string[];
    if (changed.length === 0) return;
    const sources = changed.filter((file) => !/\.(test|spec)\.\w+$|\/__tests__\//.test(file));
    // A new test may have raised a file that was low.
    const files = [...new Set([...sources, ...((store.get("low") ?? []) as string[])])].filter(existsSync);
    store.update<string[]>("changed", (known = []) => known.filter((file) => !changed.includes(file)));

    const { minimum } = options;
    const low = new Map<string, number>();
    const said = [];
    for (const program of ["vitest", "jest"]) {
      const own = files.filter((file) => runnerOf(file) === program);
      const checks = checkFiles(
        context,
        { program, configs: [...configs, "package.json"], files: own },
        async (group) => {
          const summary = await inTurn(() => measure(program, group));
          if (typeof summary === "string") return [warnOnce(context, `kit: coverage is not measured. ${summary}`)];
          for (const file of group.files) {
            const lines = summary[file]?.lines;
            if (lines && lines.total > 0 && lines.pct < minimum) low.set(file, lines.pct);
          }
          return [];
        },
      );
      said.push(...(await checks));
    }
    store.set("low", [...low.keys()]);
    if (low.size === 0) return said;
    const list = [...low].map(([file, percent]) => `${relative(context.checkoutDir, file)}: ${percent}%`).join("\n");
    const report = `Tests cover less than ${minimum}% of the lines in:\n${excerpt(list)}`;
    return [...said, options.block ? block(`${report}\nAdd tests for them.`) : warn(report)];
  },
});

/** The one that is installed nearer. */
function runnerOf(file: string): string {
  const [vitest, jest] = ["vitest", "jest"].map((name) => findProgram(name, dirname(file)));
  return jest && (!vitest || dirname(jest).length > dirname(vitest).length) ? "jest" : "vitest";
}

/** Runs the tests that import the files. Gives their coverage, or the reason that there is none. */
async function measure(runner: string, { cwd, files, run }: FileGroup): Promise<Summary | string> {
  const folder = mkdtempSync(join(tmpdir(), "kit-coverage-"));
  const globs = files.map((file) => relative(cwd, file).replaceAll(/[()[\]{}*?!+@|]/g, String.raw`\$&`));
  const args =
    runner === "jest"
      ? [
          "--coverage",
          "--coverageReporters=json-summary",
          `--coverageDirectory=${folder}`,
          ...globs.map((glob) => `--collectCoverageFrom=${glob}`),
          "--findRelatedTests",
        ]
      : [
          "related",
          "--run",
          "--coverage.enabled",
          // A partial run must not rewrite the thresholds in the config.
          "--coverage.thresholds.autoUpdate=false",
          "--coverage.reporter=json-summary",
          `--coverage.reportsDirectory=${folder}`,
          ...globs.map((glob) => `--coverage.include=${glob}`),
        ];
  try {
    const { stderr } = await run([...args, ...files, "--passWithNoTests"]);
    const report = join(folder, "coverage-summary.json");
    if (existsSync(report)) return JSON.parse(readFileSync(report, "utf8")) as Summary;
    return /Cannot find dependency .*/.exec(stderr)?.[0] ?? `${runner} wrote no report, as when a test fails.`;
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}
