export type { Change } from "./changes.ts";
export { init } from "./init.ts";
export type { InitOptions } from "./init.ts";
export { install } from "./install.ts";
export type { InstallOptions } from "./install.ts";
export type { Options, Report } from "./job.ts";
export { sync } from "./sync.ts";
export type { SyncOptions } from "./sync.ts";
export { uninstall } from "./uninstall.ts";
