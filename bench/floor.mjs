// The least that a hook written as a Node script does: read the event, parse it, print a reply.
let input = "";
for await (const chunk of process.stdin) input += chunk;
const event = JSON.parse(input);

if (event.tool_input.command.includes("npm publish")) {
  const hookSpecificOutput = {
    hookEventName: "PreToolUse",
    permissionDecision: "deny",
    permissionDecisionReason: "Not allowed: npm publish",
  };
  process.stdout.write(JSON.stringify({ hookSpecificOutput }));
}
