import { TOOLS } from "../wire/tools.ts";

/** The tools that kit has no other name for. */
const OWN_NAMES = `list_directory read_many_files list_background_processes read_background_output update_topic
  complete_task get_internal_docs read_mcp_resource list_mcp_resources`.split(/\s+/);

/** Gemini's tools, as a hook names them. */
export const BUILT_IN: readonly string[] = [
  ...new Set(["Bash", "PowerShell", ...Object.values(TOOLS).map(([name]) => name), ...OWN_NAMES]),
];
