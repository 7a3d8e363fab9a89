import type { Profile } from "../contract.ts";

const OWN_TOOLS = [
  "create_file",
  "read_file",
  "run_in_terminal",
  "replace_string_in_file",
  "multi_replace_string_in_file",
  "insert_edit_into_file",
  "editFiles",
];

/** VS Code's Local agent. Its Copilot sessions are Copilot CLI's. */
export const profile: Profile = {
  name: "vscode",
  label: "VS Code",
  runsEntriesOf: "claude-code",
  events: {},
  // Its payloads are much like Copilot CLI's. A call taken for its own goes unguarded, so only sure signs count.
  sent: ({ hookEventName, timestamp, transcript_path: transcript, tool_name: tool }) =>
    (hookEventName !== undefined && timestamp !== undefined) ||
    String(transcript).toLowerCase().replaceAll("\\", "/").includes("/github.copilot-chat/") ||
    OWN_TOOLS.includes(String(tool)),
};
