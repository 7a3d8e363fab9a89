import { spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { ts } from "ts-morph";

export const repoDir = join(import.meta.dirname, "../../../..");

const COMPILERS = {
  current: "node_modules/typescript/bin/tsc",
  "5.0": "packages/types/node_modules/typescript-5.0/bin/tsc",
};

/** The compiler's complaints about these files, in a folder that has only `@kit/types`. */
export function compile(files: Record<string, string>, compiler: keyof typeof COMPILERS = "current") {
  const dir = mkdtempSync(join(tmpdir(), "kit-mcp-types-"));
  const compilerOptions = {
    module: "esnext",
    moduleResolution: "bundler",
    target: "es2022",
    lib: ["es2022"],
    types: [],
    strict: true,
    noEmit: true,
    noUnusedLocals: true,
    verbatimModuleSyntax: true,
  };
  try {
    mkdirSync(join(dir, "node_modules/@kit"), { recursive: true });
    symlinkSync(join(repoDir, "packages/types"), join(dir, "node_modules/@kit/types"));
    for (const [name, text] of Object.entries(files)) writeFileSync(join(dir, name), text);
    writeFileSync(join(dir, "tsconfig.json"), JSON.stringify({ compilerOptions, files: Object.keys(files) }));
    const args = [join(repoDir, COMPILERS[compiler]), "--pretty", "false"];
    const { status, stdout, stderr } = spawnSync(process.execPath, args, { cwd: dir, encoding: "utf8" });
    const faults = (stdout + stderr).replace(/^(\S+\.ts)\((\d+),\d+\)/gm, (_, file: string, line: string) => {
      return `${file}: ${files[file]?.split("\n")[Number(line) - 1]?.slice(0, 200)}`;
    });
    return status === 0 ? "" : faults || `The compiler ended with ${status}.`;
  } finally {
    rmSync(dir, { recursive: true });
  }
}

/** Every node of a module, without comments. */
export function nodesOf(text: string) {
  const nodes: ts.Node[] = [ts.createSourceFile("a.ts", text, ts.ScriptTarget.Latest)];
  for (const node of nodes) node.forEachChild((child) => void nodes.push(child));
  return nodes;
}
