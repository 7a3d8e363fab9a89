// Runs on a Node that the rest of kit does not, so it uses neither the engine nor anything recent.
import { readStdin, readText, writeAll } from "@kit/shared";

/** kit needs to `require` ES modules. Bun and Deno can, whichever Node they claim to be. */
export function isOldNode(): boolean {
  const { node, bun, deno } = process.versions;
  const major = parseInt(node);
  if (major > 22 || bun || deno) return false;
  return parseInt(node.slice(3)) < (major === 22 ? 12 : major === 20 ? 19 : Infinity);
}

export function oldNodeMessage(): string {
  return `kit needs Node 20.19 or later (22.12 or later of Node 22), and ${process.execPath} is ${process.version}. Put a newer one first on PATH.`;
}

/** Answers the event on stdin as a guard that cannot run does, and ends the process. */
export function answerOnOldNode(
  replyTo: number,
  { client, event, configDir }: { client?: string; event?: string; configDir?: string } = {},
): never {
  const payload = readStdin();
  const hookEventName = event || /"hook_event_name"\s*:\s*"(\w+)"/.exec(payload)?.[1];
  const message = `No hook ran: ${oldNodeMessage()}`;
  let reply: object = { systemMessage: message };
  if (hookEventName === "PreToolUse" || hookEventName === "PreSkillShellCommand") {
    const permissionDecision = client === "claude-code" && hookEventName === "PreToolUse" ? "ask" : "deny";
    reply = { hookSpecificOutput: { hookEventName, permissionDecision, permissionDecisionReason: message } };
  } else if (hookEventName !== "PermissionRequest") {
    const configs = configDir ? ["kit.json", "kit.local.json"].map((name) => readText(`${configDir}/${name}`)) : [];
    // Failing lets the entry's own onFailure hold the action.
    if (hookEventName === "WorktreeCreate" || /"onFailure":\s*"block"/.test(configs.join())) {
      writeAll(2, `${message}\n`);
      process.exit(1);
    }
  }
  writeAll(replyTo, `${JSON.stringify(reply)}\n`);
  process.exit(0);
}
