export { hookInputSchemas } from "./codex/inputs.ts";
export { hookOutputSchemas } from "./codex/outputs.ts";
export { toolSchemas } from "./codex/tools.ts";
export {
  hookEventNames,
  isHookEventName,
  isHookInputOfType,
  parseHookInput,
  validateHookInput,
  validateHookOutput,
} from "./codex/validators.ts";
