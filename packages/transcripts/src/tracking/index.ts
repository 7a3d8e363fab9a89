// A separate export path, so that the built-in hook loads neither the shell parser nor YAML.
export { loadAgentStartContext, markAgentStopped, removeAgentStartContext, saveAgentStartContext } from "./context.ts";
export type { AgentStart } from "./context.ts";
export type { AgentStartContext } from "./store.ts";
