// What a resident server saves: on a guarded call, and on the checks after an edit.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, readdirSync, readFileSync, realpathSync, symlinkSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { bashEvent } from "@kit/testing";
import { installFloor } from "../contenders/floor.ts";
import { KIT_BIN, kitGuard } from "../contenders/kit.ts";
import { printTable } from "../harness/compare.ts";
import { type Call, type Installation, interleavedMedians, timeCall } from "../harness/measure.ts";
import { createProject, type Project, readCommands, runIn, writeHooks } from "../harness/project.ts";
import type { SuiteContext } from "../harness/suite.ts";
import { isTheGuardsDenial } from "./startup.ts";

const CALL_LIMIT = 0.2;
const FILES = 300;
const EDITED = 150;

const installed = (path: string): string => realpathSync(join(import.meta.dirname, "../..", path));
const ESLINT = installed("test-support/node_modules/eslint");

interface Check {
  name: string;
  template: string;
  program: string;
  target: string;
  /** How many times quicker it must be warm. */
  gain?: number;
}

const CHECKS: Check[] = [
  { name: "ESLint", template: "typescript-lint", program: "eslint", target: `${ESLINT}/bin/eslint.js`, gain: 5 },
  {
    name: "Prettier",
    template: "typescript-format",
    program: "prettier",
    target: installed("test-support/node_modules/prettier/bin/prettier.cjs"),
  },
  {
    name: "TypeScript 6",
    template: "typescript",
    program: "tsc",
    target: installed("test-support/node_modules/typescript/bin/tsc"),
  },
  {
    name: "TypeScript 7",
    template: "typescript",
    program: "tsc",
    target: installed("node_modules/typescript/bin/tsc"),
  },
];

export default async function resident(context: SuiteContext): Promise<string[]> {
  const misses = await guardedCall(context);
  const lines = [["", "cold ms", "warm ms", "gain", "limit"]];
  for (const check of CHECKS) {
    const [cold = 0, warm = 0] = await timeCheck(context, check);
    const gain = cold / warm;
    if (gain < (check.gain ?? 0)) misses.push(`${check.name}: ${gain.toFixed(2)}× quicker warm, limit ${check.gain}×`);
    lines.push([
      check.name,
      cold.toFixed(0),
      warm.toFixed(0),
      `${gain.toFixed(1)}×`,
      check.gain ? `${check.gain}×` : "",
    ]);
  }
  printTable(lines);
  return misses;
}

async function guardedCall(context: SuiteContext): Promise<string[]> {
  const project = createProject(context);
  link(project, "node_modules/eslint", ESLINT);
  const source = `import { ESLint } from "eslint";\n${kitGuard("npm publish")}\nif (!ESLint.version) throw new Error();`;
  const others = ["drop table", "terraform destroy", "git push --mirror", "shutdown"].map(kitGuard);
  const hooks = ["safe-shell", ...writeHooks(project, [source, ...others], ".ts")];
  const call = (name: string, installation: Installation): Call => ({
    ...installation,
    name,
    payload: JSON.stringify(bashEvent("npm publish", { cwd: installation.project.dir })),
    isRight: (stdouts) => stdouts.some(isTheGuardsDenial),
  });
  const calls = [
    call("bare Node script", installFloor(context)),
    call("kit, resident", install(project, hooks, "PreToolUse")),
  ];
  const [floor = 0, kit = 0] = await timeServed(project, calls, timeCall, 10, context.runs);
  const ratio = kit / floor;
  printTable([
    ["", "ms", "ratio", "limit"],
    ["bare Node script", floor.toFixed(1), "1.00×"],
    ["kit, resident, safe-shell and five hooks", kit.toFixed(1), `${ratio.toFixed(2)}×`, `${CALL_LIMIT}×`],
  ]);
  return ratio > CALL_LIMIT ? [`resident call: time ${ratio.toFixed(3)}×, limit ${CALL_LIMIT}×`] : [];
}

/** The cold and the warm time of a check, in two projects alike. */
function timeCheck(context: SuiteContext, check: Check): Promise<number[]> {
  const [cold, warm] = [generate(context, check), generate(context, check)];
  let edits = 0;
  function edit(installation: Installation): Promise<number> {
    const { dir } = installation.project;
    const file_path = join(dir, `src/module-${EDITED}.ts`);
    // Unused, unformatted and of the wrong type, so that every tool has its name to report.
    const fault = `fault${++edits}`;
    writeFileSync(file_path, `${moduleText(EDITED)}const ${fault}:"${fault}" = 1;\n`);
    const event = { hook_event_name: "PostToolUse", tool_name: "Write", tool_input: { file_path }, tool_response: {} };
    const payload = JSON.stringify({ ...bashEvent("", { cwd: dir }), ...event });
    return timeCall({ ...installation, name: check.name, payload, isRight: ([stdout = ""]) => stdout.includes(fault) });
  }
  return timeServed(warm.project, [cold, warm], edit, 1, Math.min(context.runs, 3));
}

function generate(context: SuiteContext, { template, program, target }: Check): Installation {
  const project = createProject(context);
  link(project, `node_modules/.bin/${program}`, target);
  link(project, "node_modules/typescript-eslint", installed("test-support/node_modules/typescript-eslint"));
  link(project, "node_modules/@eslint/js", join(ESLINT, "../@eslint/js"));
  const compilerOptions = { strict: true, skipLibCheck: true, module: "preserve", lib: ["es2022"], types: [] };
  writeFileSync(join(project.dir, "tsconfig.json"), JSON.stringify({ compilerOptions, include: ["src"] }));
  writeFileSync(
    join(project.dir, "eslint.config.mjs"),
    'import js from "@eslint/js";\nimport ts from "typescript-eslint";\nexport default [js.configs.recommended, ...ts.configs.recommended];\n',
  );
  mkdirSync(join(project.dir, "src"));
  for (let index = 0; index < FILES; index++)
    writeFileSync(join(project.dir, `src/module-${index}.ts`), moduleText(index));
  return install(project, [template], "PostToolUse");
}

/** About fifty lines. The modules import each other as a tree. */
function moduleText(index: number): string {
  const parent = index > 0 ? `import { total0 as base } from "./module-${(index - 1) >> 1}";` : "const base = Number;";
  const functions = Array.from(
    { length: 8 },
    (_, at) => `export function total${at}(rows: Row[]): number {
  const kept = rows.filter((row) => row.size > ${at});
  return kept.reduce((sum, row) => sum + row.size, base([]));
}
`,
  );
  return [parent, "export interface Row {\n  name: string;\n  size: number;\n}\n", ...functions].join("\n");
}

function link({ dir }: Project, path: string, target: string): void {
  mkdirSync(dirname(join(dir, path)), { recursive: true });
  symlinkSync(target, join(dir, path));
}

function install(project: Project, hooks: string[], event: string): Installation {
  runIn(project, "node", [KIT_BIN, "install", ...hooks]);
  return { project, commands: readCommands(project, ".claude/settings.json", event) };
}

/** Measures while a server runs in the project, and throws unless it answered each of that project's calls. */
async function timeServed<Item>(
  { dir, env }: Project,
  items: Item[],
  measure: (item: Item) => Promise<number>,
  warmUps: number,
  runs: number,
): Promise<number[]> {
  const server = spawn("node", [KIT_BIN, "serve"], { cwd: dir, env, stdio: ["pipe", "pipe", "inherit"] });
  const exited = once(server, "exit");
  let medians: number[];
  try {
    server.stdin.write('{"jsonrpc":"2.0","id":1,"method":"ping"}\n');
    await Promise.race([once(server.stdout, "data"), exited]);
    await interleavedMedians(items, warmUps, measure);
    medians = await interleavedMedians(items, runs, measure);
  } finally {
    server.stdin.end();
    await exited;
  }
  const logs = join(env.HOME, ".claude/kit/logs");
  const answered = readdirSync(logs)
    .filter((file) => file.endsWith(".jsonl"))
    .flatMap((file) => readFileSync(join(logs, file), "utf8").trim().split("\n"))
    .filter((line) => (JSON.parse(line) as { resident?: boolean }).resident).length;
  if (answered !== warmUps + runs) throw new Error(`The server answered ${answered} of ${warmUps + runs} calls.`);
  return medians;
}
