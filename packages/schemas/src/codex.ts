export { hookInputSchemas } from "./codex/inputs.ts";
export { hookOutputSchemas } from "./codex/outputs.ts";
export { toolSchemas } from "./codex/tools.ts";
export * from "./codex/validators.ts";
