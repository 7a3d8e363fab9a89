export * from "./claude-code/guards.ts";
export { hookInputSchemas } from "./claude-code/inputs.ts";
export { hookOutputSchemas } from "./claude-code/outputs.ts";
export { toolSchemas } from "./claude-code/tools/catalog.ts";
export * from "./claude-code/validators.ts";
export type { ValidationIssue } from "./issues.ts";
export { safeParseJSON, ValidationError, type ValidationResult } from "./validation.ts";
