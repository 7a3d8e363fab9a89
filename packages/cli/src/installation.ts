import { dirname } from "node:path";
import type { formatHook } from "@kit/format";
import { formatDefinition } from "@kit/format/definition";
import { isFormatExport, type LoaderOptions } from "@kit/runtime/engine";
import * as runtime from "@kit/runtime";

/** This package's folder. Everything built is directly in its `dist`. */
export const kitDir: string = dirname(import.meta.dirname);

/** The same as `loaderFor(kitDir)` in @kit/host, but written with imports, so that the hook path can bundle it. */
export const loader: LoaderOptions = /* @__PURE__ */ loaderWith(async () => await import("@kit/format"));

/** `formats` loads `@kit/format`, when a format first has a file to judge. */
export function loaderWith(formats: () => Promise<{ formatHook: typeof formatHook }>): LoaderOptions {
  return {
    kitDir,
    provided: { "@kit/runtime": () => runtime, "@kit/effects": () => require("@kit/effects") as object },
    adapt: (exported) =>
      isFormatExport(exported)
        ? formatDefinition(exported, async (format, ...call) => (await formats()).formatHook(format).run(...call))
        : exported,
  };
}
