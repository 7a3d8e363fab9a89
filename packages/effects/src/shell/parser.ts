import type * as Unbash from "unbash";

let loaded: typeof Unbash | undefined;

/** The parser, loaded on first use. The CLI's build rewrites this call, to bundle it. */
export function unbash(): typeof Unbash {
  loaded ??= process.getBuiltinModule("node:module").createRequire(import.meta.url)("unbash") as typeof Unbash;
  return loaded;
}
