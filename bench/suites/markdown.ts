// Whether judging a markdown file takes time in proportion to its size, and what a format costs other calls.
import { bashEvent, preToolUse } from "@kit/testing";
import { installFloor } from "../contenders/floor.ts";
import { installKit } from "../contenders/kit.ts";
import { compare, type Row } from "../harness/compare.ts";
import type { SuiteContext } from "../harness/suite.ts";

const FORMAT = `export default { files: ["*.md"], headings: [{ matcher: "*" }, { matcher: "End" }] };`;
const PROSE = "Some *words* with `code` and a [link](https://example.com). ";
const MAX_RUNS = 5;

const SHAPES: Record<string, (index: number) => string> = {
  "one list": (index) => `- Item ${index}: ${PROSE}\n  - Nested\n`,
  "one table": (index) => (index === 0 ? "| a | b |\n|---|---|\n" : `| ${index} | ${PROSE} |\n`),
  "one paragraph": () => `${PROSE}\n`,
  headings: (index) => `## Part ${index}\n\n${PROSE}\n\n`,
  "underlined headings": (index) => `Part \`${index}\`\n---\n\n${PROSE.repeat(4)}\n\n`,
};

export default async function markdown(context: SuiteContext): Promise<string[]> {
  const kit = installKit(context, [FORMAT]);
  const { dir } = kit.project;
  const write = (name: string, content: string, limits?: Row["limits"]): Row => ({
    ...kit,
    name,
    limits,
    payload: JSON.stringify(preToolUse("Write", { file_path: `${dir}/a.md`, content }, { cwd: dir })),
    isRight: ([stdout = ""]) => stdout.includes(String.raw`The heading \"End\" is missing.`),
  });

  const payload = JSON.stringify(bashEvent("ls", { cwd: dir }));
  const misses = await compare(
    [
      { ...installFloor(context), name: "bare Node script", payload, isRight: () => true },
      { ...kit, name: "kit, a format, a Bash call", payload, isRight: ([out]) => out === "", limits: { time: 1.2 } },
    ],
    context.runs,
  );
  for (const [name, part] of Object.entries(SHAPES)) {
    const rows = [write(`${name}, 100 kB`, text(part, 1e5)), write(`${name}, 1 MB`, text(part, 1e6), { time: 10 })];
    misses.push(...(await compare(rows, Math.min(context.runs, MAX_RUNS))));
  }
  return misses;
}

function text(part: (index: number) => string, length: number): string {
  let content = "# Title\n\n";
  for (let index = 0; content.length < length; index++) content += part(index);
  return content;
}
