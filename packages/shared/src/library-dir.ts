import { join } from "node:path";

/** The folder in which a kit holds the `@kit` library that `specifier` imports. From there, the name resolves to it. */
export function libraryDir(kitDir: string, specifier: string): string {
  return join(kitDir, "dist/packages", specifier.split("/")[1] ?? "");
}
