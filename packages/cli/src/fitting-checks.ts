import { readdirSync } from "node:fs";
import { join } from "node:path";
import { attempt, findProgram, readText } from "@kit/shared";

/** A tool that a project uses if the program is installed and one of these files is there. */
interface Sign {
  program: string;
  /** The name of its own config. */
  config?: RegExp;
  /** A file that many tools share, and a test of its text. */
  shared?: [name: string, isInIt: (text: string) => boolean];
}

const RUFF: Sign = {
  program: "ruff",
  config: /^\.?ruff\.toml$/,
  shared: ["pyproject.toml", (text) => /\bruff\b/.test(text)],
};

const CHECKS: { template: string; does: string; signs: Sign[] }[] = [
  {
    template: "auto-format",
    does: "Formats each changed file",
    signs: [
      {
        program: "prettier",
        config: /^(?:\.prettierrc|prettier\.config\.)/,
        shared: ["package.json", (text) => "prettier" in JSON.parse(text)],
      },
      { program: "biome", config: /^biome\.jsonc?$/ },
      { program: "oxfmt", config: /^(?:\.oxfmtrc|oxfmt\.config)\./ },
      // Beside Black, Ruff is only the linter.
      { ...RUFF, shared: ["pyproject.toml", (text) => text.includes("[tool.ruff") && !text.includes("[tool.black]")] },
      { program: "gofmt", config: /^go\.mod$/ },
      { program: "rustfmt", config: /^Cargo\.toml$/ },
    ],
  },
  {
    template: "typescript",
    does: "Reports type errors after each change",
    signs: [{ program: "tsc", config: /^tsconfig\.json$/ }],
  },
  {
    template: "typescript-lint",
    does: "Has the agent fix lint errors in what it changed",
    signs: [{ program: "eslint", config: /^(?:eslint\.config\.|\.eslintrc)/ }],
  },
  {
    template: "typescript-test",
    does: "Has the agent fix failing tests before it stops",
    signs: ["vitest", "jest"].map((program) => ({
      program,
      shared: ["package.json", (text) => text.includes(`"${program}"`)],
    })),
  },
  { template: "python-lint", does: "Has the agent fix lint errors in what it changed", signs: [RUFF] },
];

/** Deep enough for `packages/web`. */
const DEPTH = 2;
const NOT_SOURCE = /^(?:\.|(?:node_modules|venv|vendor|target|dist|build|examples?|fixtures)$)/;

/** The templates whose tools a project has, each with what it would do there. It runs none of the project's code. */
export function fittingChecks(projectDir: string): { template: string; does: string }[] {
  const files = filesIn(projectDir, DEPTH);
  const isUsed = ({ program, config, shared }: Sign): boolean =>
    files.some(({ folder, name }) => {
      const isSign =
        name === shared?.[0] ? attempt(() => shared[1](readText(join(folder, name)) ?? "")) : config?.test(name);
      return isSign && findProgram(program, folder);
    });
  return CHECKS.flatMap(({ template, does, signs }) => {
    const programs = signs.filter(isUsed).map(({ program }) => program);
    return programs.length > 0 ? { template, does: `${does} (${programs.join(", ")})` } : [];
  });
}

function filesIn(folder: string, depth: number): { folder: string; name: string }[] {
  return (attempt(() => readdirSync(folder, { withFileTypes: true })) ?? []).flatMap((entry) => {
    if (!entry.isDirectory()) return { folder, name: entry.name };
    return depth > 0 && !NOT_SOURCE.test(entry.name) ? filesIn(join(folder, entry.name), depth - 1) : [];
  });
}
