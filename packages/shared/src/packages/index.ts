export { findEntry } from "./find-entry.ts";
export { entryFile, findDependency, parsePackageSource, userPackageCure, type Watch } from "./installed.ts";
export { dependsOn, packageCommand } from "./manager.ts";
