// Runs on a Node that the rest of kit does not support, so it does not use the engine.
import { parseObject, readStdin, readText, writeAll } from "@kit/shared";
import { eventSpec } from "../../contract.ts";
import { CLIENTS, detectClient } from "../../lookup.ts";
import { oldNodeMessage } from "./node-version.ts";
import { textOfReply } from "./reply-parts.ts";
import { verdictOf } from "./verdict.ts";

/** Answers the event on stdin as a guard that cannot run does, and ends the process. */
export function answerOnOldNode(
  replyTo: number,
  entry: { client?: string; event?: string; configDir?: string } = {},
): never {
  const text = readStdin();
  const event = entry.event || /"hook_event_name"\s*:\s*"(\w+)"/.exec(text)?.[1] || "";
  const label = CLIENTS.find(({ name }) => name === entry.client);
  const client = detectClient({ hook_event_name: event, ...parseObject(text) }, label);
  const spec = eventSpec(client, event);
  const message = `No hook ran: ${oldNodeMessage()}`;
  let reply = JSON.stringify({ systemMessage: message });
  if (spec.guard && event !== "PermissionRequest") {
    // Without a label, the caller may be one that kit does not know, and that cannot ask.
    const verdict = verdictOf({ decision: label && spec.asks ? "ask" : "deny", reasons: [message] });
    reply = textOfReply(client.encode({ hook_event_name: event }, verdict)) || reply;
  } else if (!spec.guard && (event === "WorktreeCreate" || hasOtherGuards(entry.configDir))) {
    // Failing lets the entry's own onFailure hold the action.
    writeAll(2, `${message}\n`);
    process.exit(1);
  }
  writeAll(replyTo, `${reply}\n`);
  process.exit(0);
}

function hasOtherGuards(configDir: string | undefined): boolean {
  const configs = configDir ? ["kit.json", "kit.local.json"].map((name) => readText(`${configDir}/${name}`)) : [];
  return /"onFailure":\s*"block"/.test(configs.join());
}
