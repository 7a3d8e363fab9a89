export { clientsOf, CONFIG_VERSION, readConfig, type ScopedConfig } from "./config.ts";
export { findInstalled, type Group, type ScopeFilter } from "./find-installed.ts";
export { findKit, isKit, loaderFor } from "./find-kit.ts";
export { HookFileCache } from "./hook-file-cache.ts";
export * from "./installed.ts";
export { isEngine } from "./is-engine.ts";
export * from "./templates.ts";
