import { existsSync, statSync } from "node:fs";
import { dirname, resolve } from "node:path";
import { ancestors, forwarded, readText } from "@kit/shared";

const IMPORTED = /\b(?:from|import|require)\s*\(?\s*["'](\.\.?\/[^"']*|@kit\/[\w-]+)/g;

/**
 * Whether a package's JavaScript, or a file that it imports by path, imports a `@kit` library that Node would not find.
 * kit has to load such a package itself, to supply the library.
 */
export function needsKit(entry: string): boolean {
  const files = new Set([entry]);
  for (const file of files) {
    if (!/\.[cm]?js$/.test(file)) continue;
    for (const [, specifier = ""] of (readText(file) ?? "").matchAll(IMPORTED)) {
      if (specifier.startsWith("@")) {
        if (!ancestors(file).some((folder) => existsSync(forwarded(resolve(folder, "node_modules", specifier)))))
          return true;
        continue;
      }
      const path = resolve(dirname(file), specifier);
      const found = [path, `${path}.js`, `${path}/index.js`].find((one) => existsSync(one) && statSync(one).isFile());
      if (found) files.add(found);
    }
  }
  return false;
}
