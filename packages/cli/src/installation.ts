import { dirname } from "node:path";
import { fileURLToPath } from "node:url";
import * as runtime from "@kit/runtime";
import type { LoaderOptions } from "@kit/runtime/host";

/** This package's folder. Everything built is directly in its `dist`. */
export const kitDir: string = dirname(dirname(fileURLToPath(import.meta.url)));

/** What the engine needs from the packages above it. */
export const loader: LoaderOptions = { provided: { "@kit/runtime": () => runtime } };
