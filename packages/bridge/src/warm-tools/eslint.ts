import type { Tool } from "./tool.ts";

/** Calls ESLint's command line rather than its API, which leaves out such things as suppressions. */
export const eslint: Tool = (load, inputs) => {
  const { existsSync } = process.getBuiltinModule("node:fs");
  const paths = process.getBuiltinModule("node:path");
  // Otherwise typescript-eslint takes CI=true to mean that no file will change.
  process.env.TSESTREE_SINGLE_RUN = "false";
  const cli = load("./lib/cli.js") as { execute(argv: string[], text: string | null, flat: boolean): Promise<number> };

  return async ({ args, input }) => {
    if (input !== undefined) return "unsupported";
    const files = args.filter((arg) => paths.isAbsolute(arg) && existsSync(arg));
    // A type-aware parser refreshes only the file in hand, so of several the first would see the old text of the rest.
    if (inputs.changed(files.length === 1 ? files[0] : undefined)) return "restart";
    const stamps = files.map(inputs.stamp);

    const printed = { stdout: "", stderr: "" };
    for (const name of ["stdout", "stderr"] as const)
      process[name].write = (text: string | Uint8Array) => ((printed[name] += Buffer.from(text).toString()), true);
    const code = await cli.execute(["node", "eslint", ...args], null, true);
    if (code > 1 || files.some((file, index) => inputs.stamp(file) !== stamps[index])) return "restart";

    // Such a parser also keeps the text that ESLint handed it.
    if (inputs.paths().some((path) => path.endsWith(".d.ts"))) files.forEach(inputs.note);
    return { code, ...printed };
  };
};
