import { dirname } from "node:path";
import { formatDefinition } from "@kit/format/definition";
import * as runtime from "@kit/runtime";
import { isFormatExport, type LoaderOptions } from "@kit/runtime/engine";

/** This package's folder. Everything built is directly in its `dist`. */
export const kitDir: string = dirname(import.meta.dirname);

/** What the engine needs from the packages above it. `@kit/install` reads it from `dist/installation.js`. */
export const loader: LoaderOptions = {
  kitDir,
  provided: { "@kit/runtime": () => runtime, "@kit/effects": () => require("@kit/effects") as object },
  adapt: (exported) =>
    isFormatExport(exported)
      ? formatDefinition(exported, async (format, ...call) =>
          (await import("@kit/format")).formatHook(format).run(...call),
        )
      : exported,
};
