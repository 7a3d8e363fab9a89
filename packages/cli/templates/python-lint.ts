import { existsSync } from "node:fs";
import { block, checkFiles, defineHook, excerpt } from "@kit/runtime";

const configs = [".ruff.toml", "ruff.toml", "pyproject.toml"];
// A config can turn fixing on, and a file named on the command line is otherwise checked even if it is excluded.
const CHECK = "check --no-fix --no-fix-only --no-cache --force-exclude --quiet --output-format concise".split(" ");

export default defineHook({
  description: "Block on what Ruff finds in a changed file",
  on: "PostToolUse",
  files: ["*.py", "*.pyi", "*.ipynb"],
  accepts: {},
  run: (_event, context) =>
    checkFiles(context, { program: "ruff", configs, files: context.files.filter(existsSync) }, async (group) => {
      const { code, stdout, stderr } = await group.run([...CHECK, ...group.files]);
      if (code > 1) throw new Error(excerpt(stderr, 5));
      return code === 0 ? [] : [block(`Fix what Ruff found in ${group.cwd}:\n${excerpt(stdout)}`)];
    }),
});
