import { createRequire } from "node:module";
import type * as Morph from "ts-morph";

/** ts-morph holds a whole TypeScript compiler, so it is loaded only when there is a file to write or compare. */
export function morph(): typeof Morph {
  return createRequire(import.meta.url)("ts-morph") as typeof Morph;
}
