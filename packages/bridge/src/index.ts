export { listenForHooks } from "./link/listen.ts";
