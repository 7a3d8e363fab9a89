import { join } from "node:path";
import { codeOf, KitError } from "@kit/shared";

type Run = (...call: unknown[]) => unknown;

/** What is used of `@kit/format`. It is no dependency, since its parsers would double this package's size. */
interface FormatPackage {
  "@kit/format": { formatHook(format: object): { run: Run } };
  "@kit/format/definition": {
    formatDefinition(format: object, judge: (format: object, ...call: unknown[]) => unknown): object;
  };
}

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

  const load = <Name extends keyof FormatPackage>(name: Name): FormatPackage[Name] =>
    require(name) as FormatPackage[Name];
  // The parsers are loaded only for a call that changes a markdown file.
  return load("@kit/format/definition").formatDefinition(format, (checked, ...call) =>
    load("@kit/format")
      .formatHook(checked)
      .run(...call),
  );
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
