import { randomUUID, type UUID } from "node:crypto";
import type { SDKMessage, SDKResultMessage } from "@anthropic-ai/claude-agent-sdk";
import type { Content } from "./attachments.ts";
import type { Connection } from "./connection.ts";
import { currentOrigin, type Origin } from "./nesting.ts";

/** How long a cancelled turn may go on before its client is ended. */
const CANCEL_GRACE_MS = 10_000;

export const CANCELLED = "The turn was cancelled.";

/** One send, from the call to the client's result. */
export class Turn {
  readonly id: UUID = randomUUID();
  readonly origin: Origin = currentOrigin();
  cancelled = false;

  #connection?: Connection;
  #settle?: (error?: string) => void;
  #giveUp?: () => void;
  #timer?: NodeJS.Timeout;
  #blocked?: string;

  /** Sends the message, and resolves to what went wrong, if anything. `giveUp` is for a client that ignores a cancel. */
  play(connection: Connection, content: Content, giveUp: () => void): Promise<string | undefined> {
    this.#connection = connection;
    this.#giveUp = giveUp;
    connection.write({ type: "user", uuid: this.id, parent_tool_use_id: null, message: { role: "user", content } });
    return new Promise((resolve) => (this.#settle = resolve));
  }

  take(message: SDKMessage): void {
    if (message.type === "result" && this.#isAnsweredBy(message)) this.end(this.#blocked ?? errorOf(message));
    if (message.type !== "system") return;
    // The client forgets an interrupt that arrives before the turn has begun.
    if (message.subtype === "init" && this.cancelled) this.#connection?.interrupt();
    // The client reports a prompt that a hook blocked as a success.
    if (message.subtype === "informational" && message.prevent_continuation) this.#blocked = message.content;
  }

  cancel(): void {
    if (this.cancelled) return;
    this.cancelled = true;
    this.#connection?.interrupt();
    if (this.#giveUp) this.#timer = setTimeout(this.#giveUp, CANCEL_GRACE_MS);
  }

  end(error?: string): void {
    clearTimeout(this.#timer);
    this.#connection = this.#giveUp = undefined;
    this.#settle?.(error);
  }

  /** The client also starts turns of its own, as when a background task ends. */
  #isAnsweredBy({ user_message_uuids: ids, origin }: SDKResultMessage): boolean {
    return ids ? ids.includes(this.id) : origin === undefined;
  }
}

function errorOf(result: SDKResultMessage): string | undefined {
  if (result.subtype !== "success") return result.errors.join("\n") || result.subtype;
  if (result.is_error) return result.result || "Claude Code reported an error.";
  const halted = result.terminal_reason === "hook_stopped" || result.terminal_reason === "stop_hook_prevented";
  return halted ? "A hook ended the turn." : undefined;
}
