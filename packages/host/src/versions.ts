// An entry of its own, so that a command can look at versions without loading the engine.
export { findKit, PACKAGE_FOLDER, PLACES } from "./find-kit.ts";
export { projectKit } from "./project-kit.ts";
export * from "./version.ts";
