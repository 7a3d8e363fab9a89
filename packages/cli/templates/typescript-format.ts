import { existsSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { shellQuote } from "@kit/effects";
import { block, checkFiles, defineHook, excerpt, findNearest } from "@kit/runtime";

export default defineHook({
  description: "Block until a changed file is formatted as Prettier wants",
  on: "PostToolUse",
  files: ["*.ts", "*.tsx", "*.mts", "*.cts", "*.js", "*.jsx", "*.mjs", "*.cjs"],
  accepts: {},
  run: (_event, context) =>
    checkFiles(
      context,
      {
        program: "prettier",
        configs: [".prettierignore", "package.json", ".git"],
        files: context.files.filter(existsSync),
        keepLoaded: true,
      },
      async ({ program, cwd, files, run }) => {
        const ignores = [...ignoreFiles(".gitignore", cwd), ...ignoreFiles(".prettierignore", cwd)];
        const faults: string[] = [];
        for (const file of files) {
          const text = readFileSync(file, "utf8");
          // An ignored file comes back as it went in.
          const args = [...ignores.map((path) => `--ignore-path=${path}`), `--stdin-filepath=${file}`];
          const { code, stdout, stderr } = await run(args, text);
          if (code === 0 && stdout !== text) {
            const fix = `${shellQuote(program)} --write ${shellQuote(file)}`;
            faults.push(`Prettier: ${file} is not formatted. ${firstDifference(text, stdout)}\nFix it with: ${fix}`);
          } else if (code !== 0) {
            if (!stderr.includes(": SyntaxError: ")) throw new Error(excerpt(stderr, 5));
            faults.push(`Prettier cannot parse ${file}. Fix its syntax:\n${excerpt(stderr, 10)}`);
          }
        }
        return faults.length > 0 ? [block(excerpt(faults.join("\n"), 30))] : [];
      },
    ),
});

/** Prettier reads these only where it is started, and in a monorepo that is any of several folders. Nearest last. */
function ignoreFiles(name: string, folder: string): string[] {
  const nearest = findNearest([name], folder);
  if (!nearest) return [];
  const isTop = existsSync(join(nearest, "../.git")) || dirname(nearest) === join(nearest, "../..");
  return [...(isTop ? [] : ignoreFiles(name, join(nearest, "../.."))), nearest];
}

function firstDifference(text: string, formatted: string): string {
  const lines = text.split("\n");
  const wanted = formatted.split("\n");
  const index = wanted.findIndex((line, at) => line !== lines[at]);
  if (index < 0 || index === wanted.length - 1) return "It should end with one line break.";
  return `Line ${index + 1} should be ${JSON.stringify(wanted[index])}.`;
}
