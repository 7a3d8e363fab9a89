// The process in which `kit serve`, or the process that a shim keeps, runs hooks.
import { runWorker } from "@kit/bridge/resident";
import { installedSource } from "./hook/installed-source.ts";
import { loader } from "./installation.ts";

runWorker({ loader, sourceFor: installedSource });
