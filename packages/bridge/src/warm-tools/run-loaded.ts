import { lstatSync, realpathSync } from "node:fs";
import { delimiter, join } from "node:path";
import { type ProgramOptions, type ProgramResult, warm } from "@kit/runtime/engine";
import { readText } from "@kit/shared";
import { eslint } from "./eslint.ts";
import { prettier } from "./prettier.ts";
import { ToolProcess } from "./tool-process.ts";
import type { Tool } from "./tool.ts";
import { tsc } from "./tsc.ts";

/** By program. TypeScript 7 is a native program, whose incremental command line is what there is to use. */
const TOOLS: Record<string, { tool: Tool; name: string; versions: RegExp }> = {
  eslint: { tool: eslint, name: "eslint", versions: /^(8|9|10)\./ },
  prettier: { tool: prettier, name: "prettier", versions: /^3\./ },
  tsc: { tool: tsc, name: "typescript", versions: /^[56]\./ },
};

/** A monorepo has a process for each tool and config folder. Past this many, the least recently used ends. */
const MAX_PROCESSES = 8;

interface Slot {
  process?: ToolProcess | undefined;
  /** What the process was started with. */
  identity?: string;
  turn: Promise<unknown>;
}

const slotFor = /* @__PURE__ */ warm((_program: string, _cwd: string): Slot => ({ turn: Promise.resolve() }), {
  dispose: (slot) => slot.process?.end(),
});
const recent = new Set<Slot>();

/** Answers for a program from a copy that stays loaded. Gives nothing where only running the program would be right. */
export async function runLoaded(
  name: string,
  [program = "", ...args]: readonly string[],
  { cwd, input, env, signal }: ProgramOptions & { cwd: string; signal: AbortSignal },
): Promise<ProgramResult | undefined> {
  const known = TOOLS[name];
  const found = known && packageOf(program, known.name);
  if (!found || !known.versions.test(found.version)) return undefined;
  const NODE_PATH = [...found.nodePath, process.env.NODE_PATH].filter(Boolean).join(delimiter) || undefined;
  const environment = { ...process.env, ...env, NODE_PATH };
  const identity = JSON.stringify([found, environment]);
  const slot = await slotFor(program, cwd);
  markUsed(slot);

  const ask = async (): Promise<ProgramResult | undefined> => {
    signal.throwIfAborted();
    if (slot.identity !== identity) await empty(slot);
    slot.identity = identity;
    const tool = (slot.process ??= new ToolProcess(known.tool, found.folder, cwd, environment));
    const { used } = tool;
    const reply = await tool.ask({ args, input }, signal);
    if (reply !== "restart") return reply === "unsupported" ? undefined : reply;
    await empty(slot);
    // If a new process fails too, the program itself says why.
    return used ? ask() : undefined;
  };
  const result = slot.turn.then(ask);
  slot.turn = result.catch(() => {});
  return result;
}

async function empty(slot: Slot): Promise<void> {
  await slot.process?.end();
  slot.process = undefined;
}

function markUsed(slot: Slot): void {
  recent.delete(slot);
  recent.add(slot);
  const [oldest] = recent;
  if (!oldest || recent.size <= MAX_PROCESSES) return;
  recent.delete(oldest);
  oldest.turn = oldest.turn.then(() => empty(oldest));
}

interface Package {
  folder: string;
  version: string;
  /** Where pnpm's script lets the program find packages that it does not depend on, such as plugins. */
  nodePath: string[];
}

/** The package behind a program: npm links to a file in it, and pnpm writes a script that names one. */
function packageOf(program: string, name: string): Package | undefined {
  const script = lstatSync(program).isSymbolicLink() ? undefined : (readText(program) ?? "");
  if (script !== undefined && !(script.includes("basedir=") && script.includes(`/${name}/bin/`))) return undefined;
  const link = script === undefined ? join(realpathSync(program), "../..") : join(program, "../..", name);
  const manifest = JSON.parse(readText(join(link, "package.json")) ?? "{}") as { name?: string; version?: string };
  if (manifest.name !== name) return undefined;
  const folder = realpathSync(link);
  const nodePath = script?.includes("NODE_PATH")
    ? ["node_modules", "..", "../../../node_modules"].map((path) => join(folder, path))
    : [];
  return { folder, version: manifest.version ?? "", nodePath };
}
