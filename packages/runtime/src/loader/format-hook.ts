import { join } from "node:path";
import { codeOf, KitError } from "@kit/shared";

// What is used of `@kit/format`. It is no dependency, since its parsers would double this package's size.
type FormatHook = (format: object) => { run(...call: unknown[]): unknown };
type FormatDefinition = (format: object, judge: (format: object, ...call: unknown[]) => unknown) => object;

/**
 * The hook of a markdown format, for a host that does not bring `@kit/format`. That is looked for from `folders`, as a
 * file there would import it, and then beside this package, as in a clone of kit. Throws if the format is mistyped.
 */
export function hookOfFormat(format: object, folders: readonly string[]): object {
  const { createRequire } = process.getBuiltinModule("node:module");
  const own = createRequire(import.meta.url).resolve("@kit/runtime/package.json");
  const require = [...folders, join(own, "../../format")]
    .map((folder) => createRequire(join(folder, "package.json")))
    .find(findsFormat);
  if (!require)
    throw new KitError(
      "hook",
      "a markdown format needs @kit/format, which was not found. Install it as you did kit's other packages, or run: kit init",
    );

  const { formatDefinition } = require("@kit/format/definition") as { formatDefinition: FormatDefinition };
  return formatDefinition(format, (checked, ...call) => {
    // The parsers are loaded only for a call that changes a markdown file.
    const { formatHook } = require("@kit/format") as { formatHook: FormatHook };
    return formatHook(checked).run(...call);
  });
}

function findsFormat(require: NodeJS.Require): boolean {
  try {
    require.resolve("@kit/format/definition");
    return true;
  } catch (error) {
    if (codeOf(error) === "MODULE_NOT_FOUND") return false;
    throw error;
  }
}
