// The process in which `kit serve` runs hooks.
import { runWorker } from "@kit/bridge/resident";
import { installedSource } from "./hook/installed-source.ts";
import { loader } from "./installation.ts";

runWorker({ loader, sourceFor: (...args) => installedSource("project", ...args) });
