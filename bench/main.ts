import { mkdtempSync, readdirSync, realpathSync, rmSync } from "node:fs";
import { availableParallelism, cpus, tmpdir } from "node:os";
import { basename, join } from "node:path";
import { parseArgs } from "node:util";
import { nodeVersions } from "./harness/node-versions.ts";
import type { Suite } from "./harness/suite.ts";

try {
  const misses = await runSuites(readOptions());
  console.log(misses.length > 0 ? `\n${misses.map((miss) => `Missed: ${miss}`).join("\n")}` : "\nEvery limit holds.");
  process.exitCode = misses.length > 0 ? 1 : 0;
} catch (error) {
  console.error(error instanceof Error ? error.message : error);
  process.exitCode = 2;
}

function readOptions() {
  const { values } = parseArgs({
    options: {
      runs: { type: "string", default: "40" },
      "no-peers": { type: "boolean", default: false },
      only: { type: "string", multiple: true },
    },
  });
  if (!/^[1-9]\d*$/.test(values.runs)) throw new Error(`--runs takes a whole number above 0, not "${values.runs}".`);

  const available = readdirSync(join(import.meta.dirname, "suites"))
    .filter((file) => file.endsWith(".ts"))
    .map((file) => basename(file, ".ts"));
  const suites = values.only ?? available;
  const unknown = suites.find((name) => !available.includes(name));
  if (unknown !== undefined) throw new Error(`There is no suite "${unknown}". Choose from: ${available.join(", ")}.`);
  return { suites, runs: Number(values.runs), peers: !values["no-peers"] };
}

async function runSuites({ suites, runs, peers }: ReturnType<typeof readOptions>): Promise<string[]> {
  console.log(`${cpus()[0]?.model}, ${availableParallelism()} cores, ${process.platform}; median of ${runs} rounds`);
  const nodes = nodeVersions();
  const scratch = realpathSync(mkdtempSync(join(tmpdir(), "kit-bench-")));
  const misses: string[] = [];
  try {
    for (const name of suites) {
      const { default: suite } = (await import(`./suites/${name}.ts`)) as { default: Suite };
      for (const node of nodes) {
        const title = `${name} on Node ${node.version}`;
        console.log(`\n${title}`);
        misses.push(...(await suite({ node, runs, peers, scratch })).map((miss) => `${title}: ${miss}`));
      }
    }
  } finally {
    rmSync(scratch, { recursive: true, force: true });
  }
  return misses;
}
