// The hook path has these in a bundle of their own, which only Windows loads.
export { killTree } from "./kill-tree.ts";
export { findOnWindows } from "./find.ts";
export { windowsArguments } from "./start.ts";
