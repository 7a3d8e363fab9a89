import type { Pattern } from "@kit/types/config";

/** Why a hook would never run, if it names only built-in tools of other clients. */
export function whyNoTool(tools: Pattern | undefined, builtIn: readonly string[]): string | undefined {
  const isMissing = (tool: string): boolean => /^[A-Z]|^apply_patch$/.test(tool) && !builtIn.includes(tool);
  return Array.isArray(tools) && tools.every(isMissing) ? `it has no tool named ${tools.join(" or ")}` : undefined;
}
