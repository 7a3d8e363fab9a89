export { clientsOf, CONFIG_VERSION, readConfig, type ScopedConfig } from "./config.ts";
export { findInstalled, type Group, type ScopeFilter } from "./find-installed.ts";
export { findKit, isKit } from "./find-kit.ts";
export { HookFileCache } from "./hook-file-cache.ts";
export * from "./installed.ts";
export { isEngine } from "./is-engine.ts";
export { loaderFor } from "./loader-for.ts";
export * from "./templates.ts";
export * from "./plugin.ts";
