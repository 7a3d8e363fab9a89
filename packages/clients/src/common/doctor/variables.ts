import { fault, type Remark, unique, warning } from "./finding.ts";

/** Names that guides pass around for the event's fields, and that no client sets. */
const EVENT_FIELD = /^(?:TOOL_(?:NAME|INPUT|ARGS|OUTPUT|RESULT|RESPONSE)\w*|FILE_PATHS?)$/;
/** More of them, which are too common as names to count without a client's prefix. */
const PREFIXED_FIELD = /^(?:FILES?|COMMAND|PROMPT|USER_PROMPT|NOTIFICATION|EVENT_TYPE|SESSION_ID|TRANSCRIPT_PATH)$/;

interface ClientVariables {
  label: string;
  /** How the names of its own variables start. Claude Code's are looked for too, since hooks are copied from there. */
  prefix?: string;
  isSet: (name: string) => boolean;
}

/** Finds the variables that a command expects from its client and does not get. */
export function variableRemarks(command: string, { label, prefix = "CLAUDE_", isSet }: ClientVariables): Remark[] {
  const uses = [...command.matchAll(/\$\{?([A-Z]\w+)(:?[-=+][^}])?/g)];
  // A name that also stands without its $ is one that the command sets.
  const missing = uses.filter(
    ([, name = ""]) => !isSet(name) && !new RegExp(`(?<![$\\w]|\\$\\{)${name}\\b`).test(command),
  );
  const remarks = missing.flatMap(([use, name = "", fallback]) => {
    const problem = `${label} does not set ${name} for this hook, so the command gets nothing.`;
    const bare = name.replace(new RegExp(`^(?:CLAUDE_|${prefix})`), "");
    if (EVENT_FIELD.test(bare) || (bare !== name && PREFIXED_FIELD.test(bare)))
      return [fault("variable", problem, "Read the event from stdin, as in: jq -r .tool_input.file_path")];
    if (fallback && use.startsWith("${")) return [];
    if (name.startsWith("CLAUDE_PLUGIN_"))
      return [
        fault("variable", `${name} is only for a plugin's hooks, so this one fails.`, "Write the script's own path."),
      ];
    if (name === "CLAUDE_ENV_FILE") return [fault("variable", problem, "Use it on SessionStart in Claude Code.")];
    return bare !== name ? [warning("variable", problem, "Check the name, or set it yourself.")] : [];
  });
  return unique(remarks);
}
