import { existsSync } from "node:fs";
import { addContext, block, checkFiles, defineHook, excerpt, warnOnce } from "@kit/runtime";

const configs = [
  ...["js", "mjs", "cjs", "ts", "mts", "cts"].map((ending) => `eslint.config.${ending}`),
  ...["", ".js", ".cjs", ".json", ".yaml", ".yml"].map((ending) => `.eslintrc${ending}`),
];
const ESLINT = { program: "eslint", configs, keepLoaded: true };

interface Report {
  filePath: string;
  errorCount: number;
  messages: { ruleId: string | null; message: string; line?: number; column?: number }[];
}

export default defineHook({
  description: "Block on ESLint's errors in a changed file, and pass on its warnings",
  on: "PostToolUse",
  files: ["*.ts", "*.tsx", "*.mts", "*.cts", "*.js", "*.jsx", "*.mjs", "*.cjs"],
  timeout: 120,
  accepts: {},
  run: (_event, context) =>
    checkFiles(context, { ...ESLINT, files: context.files.filter(existsSync) }, async (group) => {
      const { code, stdout, stderr } = await group.run(["--format", "json", ...group.files]);
      if (/couldn't find an? (eslint\.config|configuration file)/.test(stderr))
        return [warnOnce(context, `kit: ESLint has no config in ${group.cwd}, so its check is skipped.`)];
      // A config or plugin may print before the report.
      const json = /^\[\{"filePath".*/m.exec(stdout)?.[0];
      if (!json) throw new Error(excerpt(stderr + stdout, 8));

      const reports = JSON.parse(json) as Report[];
      const problems = reports.flatMap(({ filePath, messages }) =>
        messages
          // The notice that a file is ignored has no line.
          .filter(({ line }) => line !== undefined)
          .map(({ line, column, message, ruleId }) => `${filePath}:${line}:${column} ${message} ${ruleId ?? ""}`),
      );
      // It also fails for what is in no report, such as suppressions that are no longer needed.
      if (code === 2) problems.push(stderr.trim());
      if (problems.length === 0) return [];
      const list = excerpt(problems.join("\n"));
      return code === 2 || reports.some(({ errorCount }) => errorCount > 0)
        ? [block(`Fix what ESLint found:\n${list}`)]
        : [addContext(`ESLint warns:\n${list}`)];
    }),
});
