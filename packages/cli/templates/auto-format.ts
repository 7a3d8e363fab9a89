import { existsSync, lstatSync, readFileSync, writeFileSync } from "node:fs";
import { basename, dirname, join, relative } from "node:path";
import { stripVTControlCharacters } from "node:util";
import { addContext, checkFiles, defineHook, excerpt, findProgram, option, runProgram, warnOnce } from "@kit/runtime";

interface Formatter {
  files: RegExp;
  /** The files that show that a project uses it. A test of the content may follow the name. */
  configs: (string | [string, (text: string) => boolean])[];
  /** With these it formats its stdin, so that it can touch no other file. `folders` are those above the file. */
  args: (file: string, folders: string[]) => string[];
  /** It is given the file itself, since it would alter some characters on its stdout. */
  inPlace?: true;
  /** What it says of a file that it cannot parse, or leaves alone. */
  passes: RegExp;
}

const WEB = /\.([cm]?[jt]sx?|json[c5]?|s?css|less|html|vue|svelte|astro|mdx?|ya?ml|graphql|gql)$/i;
const ENDINGS = ["js", "cjs", "mjs", "ts", "cts", "mts"];

/** Of two that are configured in one folder, the first that takes the file wins. */
const FORMATTERS: Record<string, Formatter> = {
  biome: {
    files: /\.([cm]?[jt]sx?|jsonc?|css|graphql|gql)$/i,
    configs: ["biome.json", "biome.jsonc"].map((name) => [name, (text) => json(text).formatter?.enabled !== false]),
    args: (file) => ["format", "--write", "--no-errors-on-unmatched", "--colors=off", file],
    inPlace: true,
    passes: /^(?![^]*configuration resulted)[^]* parse ━/,
  },
  oxfmt: {
    files: WEB,
    configs: [".oxfmtrc.json", ".oxfmtrc.jsonc", "oxfmt.config.ts"],
    args: (file, folders) => [...prettierIgnores(folders), `--stdin-filepath=${file}`],
    passes: /^\s*[x×] |SyntaxError|Unsupported file/m,
  },
  prettier: {
    files: WEB,
    configs: [
      ...["", ".json", ".json5", ".yaml", ".yml", ".toml"].map((ending) => `.prettierrc${ending}`),
      ...ENDINGS.flatMap((ending) => [`.prettierrc.${ending}`, `prettier.config.${ending}`]),
      ["package.json", (text) => "prettier" in json(text)],
    ],
    args: (file, folders) => [...prettierIgnores(folders), `--stdin-filepath=${file}`],
    passes: /: SyntaxError: |No parser could be inferred/,
  },
  ruff: {
    files: /\.(pyi?|ipynb)$/,
    configs: [
      ".ruff.toml",
      "ruff.toml",
      // Beside Black, Ruff is only the linter.
      ["pyproject.toml", (text) => /^\[tool\.ruff\b/m.test(text) && !/^\[tool\.black]/m.test(text)],
    ],
    args: (file) => ["format", "--no-cache", "--force-exclude", `--stdin-filename=${file}`],
    passes: /Failed to parse (?!.*\.toml)|invalid-syntax/,
  },
  gofmt: {
    files: /(?<![\\/](vendor|testdata)[\\/].*)\.go$/,
    configs: ["go.mod"],
    args: () => [],
    passes: /^<standard input>:/,
  },
  rustfmt: {
    files: /\.rs$/,
    configs: ["Cargo.toml", "rustfmt.toml", ".rustfmt.toml"],
    args: (_file, folders) => [
      ...found(["rustfmt.toml", ".rustfmt.toml"], folders)
        .slice(0, 1)
        .map((path) => `--config-path=${path}`),
      // As cargo fmt does. A workspace's member may take its edition from the root.
      ...found(["Cargo.toml"], folders)
        .flatMap((path) => /^edition\s*=\s*["'](\d+)/m.exec(readFileSync(path, "utf8"))?.[1] ?? [])
        .slice(0, 1)
        .map((edition) => `--edition=${edition}`),
    ],
    passes: /<stdin>/,
  },
};

const MAX_BYTES = 500_000;
/** No file is begun after this, so that the model still hears of those that have changed. */
const MAX_MS = 20_000;

export default defineHook({
  description: "Format changed files with the project's own formatter",
  on: "PostToolUse",
  files: ["*", "!node_modules/"],
  writes: true,
  timeout: 45,
  accepts: { formatters: readFormatters },
  async run(_event, context) {
    if (context.replay) return;
    const { signal, options } = context;
    const began = Date.now();
    const said = [];
    const formatted: string[] = [];
    for (const file of context.files) {
      const stats = lstatSync(file, { throwIfNoEntry: false });
      if (!stats?.isFile() || stats.size > MAX_BYTES) continue;
      const folders = foldersAbove(file);
      const chosen = choose(file, folders, options.formatters);
      if (!chosen) continue;
      if (Date.now() - began > MAX_MS) {
        said.push(warnOnce(context, "kit: a call changed more files than auto-format had time for."));
        break;
      }
      const git = findProgram("git");
      const ignored = git && (await runProgram([git, "check-ignore", "-q", file], { cwd: dirname(file), signal }));
      const before = readFileSync(file);
      if ((ignored && ignored.code === 0) || !Buffer.from(String(before)).equals(before)) continue;

      const { program, config, formatter } = chosen;
      // rustup would download the toolchain that a project names.
      const tool = { program, configs: [config], files: [file], keepLoaded: true, env: { RUSTUP_AUTO_INSTALL: "0" } };
      const remarks = await checkFiles(context, tool, async ({ run }) => {
        const { code, stdout, stderr } = await run(formatter.args(file, folders), String(before));
        const complaint = stripVTControlCharacters(stderr);
        if (code !== 0 && !formatter.passes.test(complaint))
          return [warnOnce(context, `kit: auto-format could not run ${program}:\n${excerpt(complaint, 5)}`)];
        // Another call may have changed the file meanwhile, and its work must not be lost.
        const isUntouched = () => !existsSync(file) || readFileSync(file).equals(before);
        if (
          code === 0 &&
          !formatter.inPlace &&
          stdout &&
          stdout !== String(before) &&
          existsSync(file) &&
          isUntouched()
        )
          writeFileSync(file, stdout);
        if (!isUntouched()) formatted.push(relative(context.checkoutDir, file));
        return [];
      });
      said.push(...remarks);
    }
    if (formatted.length === 0) return said;
    const list = excerpt(formatted.join("\n"), 50);
    return [
      ...said,
      addContext(`The project's formatter has rewritten these files. Read one again before you edit it:\n${list}`),
    ];
  },
});

function readFormatters(given: unknown): readonly string[] {
  const names = option.strings(Object.keys(FORMATTERS))(given);
  if (names.every((name) => Object.hasOwn(FORMATTERS, name))) return names;
  throw new Error(`it takes only ${Object.keys(FORMATTERS).join(", ")}.`);
}

/** The formatter with the nearest config or, if none has one, that a package.json depends on. */
function choose(file: string, folders: string[], allowed: readonly string[]) {
  const able = Object.entries(FORMATTERS).filter(([name, { files }]) => allowed.includes(name) && files.test(file));
  for (const folder of folders) {
    for (const [program, formatter] of able) {
      for (const [config, fits] of formatter.configs.map((one) => (typeof one === "string" ? ([one] as const) : one))) {
        const path = join(folder, config);
        if (existsSync(path) && (fits?.(readFileSync(path, "utf8").trim()) ?? true))
          return { program, formatter, config };
      }
    }
  }
  for (const path of able.length > 0 ? found(["package.json"], folders) : []) {
    const { devDependencies = {} } = json(readFileSync(path, "utf8"));
    const [program, formatter] = able.find(([name, { files }]) => files === WEB && name in devDependencies) ?? [];
    if (program && formatter) return { program, formatter, config: basename(path) };
  }
  return undefined;
}

/** Nearest first, up to the checkout's root. */
function foldersAbove(path: string): string[] {
  const folder = dirname(path);
  return folder === path ? [] : [folder, ...(existsSync(join(folder, ".git")) ? [] : foldersAbove(folder))];
}

function found(names: string[], folders: string[]): string[] {
  return folders.flatMap((folder) => names.map((name) => join(folder, name))).filter((path) => existsSync(path));
}

/** Nearest last, since Prettier 2 takes only one. */
function prettierIgnores(folders: string[]): string[] {
  return found([".prettierignore"], folders.toReversed()).map((path) => `--ignore-path=${path}`);
}

/** JSON with comments. What does not parse is left for the formatter to report. */
function json(text: string): { formatter?: { enabled?: boolean }; devDependencies?: object } {
  try {
    const plain = text.trim().replaceAll(/("(?:\\.|[^"\\])*")|\/\/.*|\/\*[^]*?\*\//g, "$1");
    return { ...(JSON.parse(plain.replaceAll(/,(?=\s*[}\]])/g, "")) as object) };
  } catch {
    return {};
  }
}
