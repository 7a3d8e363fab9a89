import type * as Prettier from "prettier";
import type { Tool } from "./tool.ts";

/** Answers `--stdin-filepath=` with any number of `--ignore-path=`. */
export const prettier: Tool = (load, inputs) => {
  const api = load("./") as typeof Prettier;

  return async ({ args, input }) => {
    const values = (flag: string): string[] =>
      args.filter((arg) => arg.startsWith(flag)).map((arg) => arg.slice(flag.length));
    const [filepath] = values("--stdin-filepath=");
    const ignores = values("--ignore-path=");
    if (!filepath || input === undefined || args.length !== ignores.length + 1) return "unsupported";
    if (inputs.changed()) return "restart";

    await api.clearConfigCache();
    const ignorePath = ignores.length > 0 ? ignores : [".gitignore", ".prettierignore"];
    const { ignored } = await api.getFileInfo(filepath, { ignorePath, resolveConfig: false, withNodeModules: true });
    if (ignored) return { code: 0, stdout: input, stderr: "" };
    const config = await api.resolveConfig(filepath, { editorconfig: true });
    try {
      return { code: 0, stdout: await api.format(input, { ...config, filepath }), stderr: "" };
    } catch (error) {
      // The program words a syntax error in its own way.
      if (error instanceof Error && "loc" in error) return "unsupported";
      throw error;
    }
  };
};
