import { fault, type Remark, warning } from "./finding.ts";

/** Names that guides pass around for the event's fields, and that no client sets. */
const EVENT_FIELD =
  /^(?:(?:CLAUDE_|CODEX_)?(?:TOOL_(?:NAME|INPUT|ARGS|OUTPUT|RESULT|RESPONSE)\w*|FILE_PATHS?)|(?:CLAUDE|CODEX)_(?:FILES?|COMMAND|PROMPT|USER_PROMPT|NOTIFICATION|EVENT_TYPE|SESSION_ID|TRANSCRIPT_PATH))$/;

/** Finds the variables that a command expects from its client and does not get. `isSet` knows those that it does. */
export function variableRemarks(command: string, client: string, isSet: (name: string) => boolean): Remark[] {
  const uses = [...command.matchAll(/\$\{?([A-Z]\w+)(:?[-=+][^}])?/g)];
  // A name that also stands without its $ is one that the command sets.
  const missing = uses.filter(
    ([, name = ""]) => !isSet(name) && !new RegExp(`(?<![$\\w]|\\$\\{)${name}\\b`).test(command),
  );
  const remarks = missing.flatMap(([use, name = "", fallback]) => {
    const problem = `${client} does not set ${name} for this hook, so the command gets nothing.`;
    if (EVENT_FIELD.test(name))
      return [fault("variable", problem, "Read the event from stdin, as in: jq -r .tool_input.file_path")];
    if (fallback && use.startsWith("${")) return [];
    if (name.startsWith("CLAUDE_PLUGIN_"))
      return [
        fault("variable", `${name} is only for a plugin's hooks, so this one fails.`, "Write the script's own path."),
      ];
    if (name === "CLAUDE_ENV_FILE") return [fault("variable", problem, "Use it on SessionStart in Claude Code.")];
    return /^(?:CLAUDE|CODEX)_/.test(name) ? [warning("variable", problem, "Check the name, or set it yourself.")] : [];
  });
  return [...new Map(remarks.map((remark) => [remark.problem, remark])).values()];
}
