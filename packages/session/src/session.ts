import { randomUUID } from "node:crypto";
import type { SDKMessage } from "@anthropic-ai/claude-agent-sdk";
import type { Store } from "@kit/runtime/engine";
import { messageOf } from "@kit/shared";
import { type Content, contentOf } from "./attachments.ts";
import type { ClaudeAgentSDKClient } from "./client.ts";
import { Connection } from "./connection.ts";
import { Conversation } from "./conversation.ts";
import { EventHub } from "./event-hub.ts";
import { readHistory } from "./history.ts";
import { checkDepth, currentOrigin } from "./nesting.ts";
import { sdkOptions } from "./sdk-options.ts";
import { CANCELLED, Turn } from "./turn.ts";
import type { AttachmentPayload, ChatMessage, SendResult, SessionEvent, Todo, Usage } from "./types.ts";

export interface SessionOptions {
  /** The `id` of an earlier session to continue. */
  resume?: string;
  /** How long the process is kept after a send. Default: five minutes. `Infinity` keeps it. */
  idleTimeoutMs?: number;
  /** How long the executable may take to show that it is Claude Code. Default: one minute. */
  startTimeoutMs?: number;
  /** Called whenever the last waiting send has ended. */
  onIdle?: () => void;
}

/** A callback for events. Its errors are ignored. */
export type SubscriptionCallback = (session: Session, event: SessionEvent) => unknown;

const IDLE_TIMEOUT_MS = 300_000;
const START_TIMEOUT_MS = 60_000;
const MAX_TIMER_MS = 2 ** 31 - 1;
const CLOSED = "The session is closed.";

/** One conversation with Claude Code. Its process starts with the first send. */
export class Session implements AsyncDisposable, AsyncIterable<SessionEvent> {
  /** Resolves when a resumed session has its earlier `messages` and `todos`. Sends wait for it. Never rejects. */
  readonly ready: Promise<void>;

  readonly #client: ClaudeAgentSDKClient;
  readonly #options: SessionOptions;
  readonly #events = new EventHub<Session, SessionEvent>();
  readonly #conversation = new Conversation((event) => this.#events.emit(this, event));
  /** The hooks' `context.store`, which is kept when the process is restarted. */
  readonly #store: Store = new Map();
  /** The sends that have not ended. The first is under way. */
  readonly #turns: Turn[] = [];
  #id: string;
  #begun: boolean;
  /** What led to the latest send. */
  #origin = currentOrigin();
  #lastModified = Date.now();
  #connection?: Connection;
  #queue: Promise<unknown>;
  #leaving: Promise<unknown> = Promise.resolve();
  #closing?: Promise<void>;
  #idleTimer?: NodeJS.Timeout;

  constructor(client: ClaudeAgentSDKClient, options: SessionOptions = {}) {
    this.#client = client;
    this.#options = options;
    this.#id = options.resume ?? randomUUID();
    this.#begun = options.resume !== undefined;
    this.ready = this.#begun ? this.#recall() : Promise.resolve();
    this.#queue = this.ready;
  }

  /** Claude Code's id for the conversation. Keep it to resume after a restart. `/clear` changes it. */
  get id(): string {
    return this.#id;
  }

  /** What has been said. A resumed session has the earlier messages once it is `ready`. */
  get messages(): readonly ChatMessage[] {
    return this.#conversation.messages;
  }

  get todos(): readonly Todo[] {
    return this.#conversation.todos;
  }

  get usage(): Usage {
    return this.#conversation.meter.usage;
  }

  /** When it was made, or a send last began or ended, in milliseconds since 1970. */
  get lastModified(): number {
    return this.#lastModified;
  }

  /** Whether a send is under way or waiting. */
  get isActive(): boolean {
    return this.#turns.length > 0;
  }

  /** Whether it is new, and has been sent nothing. */
  get isEmpty(): boolean {
    return !this.#begun && !this.isActive && this.messages.length === 0;
  }

  get isClosed(): boolean {
    return this.#closing !== undefined;
  }

  /** The client's process, while it has one. */
  get pid(): number | undefined {
    return this.#connection?.pid;
  }

  /** Sends a message once earlier sends have ended, and resolves when the model has answered. Never rejects. */
  send(message: string, attachments: readonly AttachmentPayload[] = []): Promise<SendResult> {
    const turn = new Turn();
    this.#turns.push(turn);
    this.#lastModified = Date.now();
    clearTimeout(this.#idleTimer);
    const result = this.#queue.then(() => this.#run(turn, message, attachments));
    this.#queue = result;
    return result;
  }

  /** Ends the current turn. Sends that wait behind it still go. */
  cancel(): void {
    this.#turns[0]?.cancel();
  }

  /** Calls back with each event, until the function that it returns is called. */
  subscribe(callback: SubscriptionCallback): () => void {
    this.#events.subscribers.add(callback);
    return () => this.unsubscribe(callback);
  }

  /** Removes one callback or, given none, all of them. */
  unsubscribe(callback?: SubscriptionCallback): void {
    if (callback) this.#events.subscribers.delete(callback);
    else this.#events.subscribers.clear();
  }

  /** The events from now until the session is closed. */
  [Symbol.asyncIterator](): AsyncIterableIterator<SessionEvent> {
    return this.#events.iterate();
  }

  /** Gives up the process until the next send, unless work is under way or the conversation is not being saved. */
  async suspend(): Promise<void> {
    const needed = this.isActive || this.#conversation.backgroundTasks > 0;
    if (!needed && this.#client.options.persistSession !== false) await this.#disconnect();
  }

  /** Fails the sends that have not ended, and resolves when the process has gone. */
  close(): Promise<void> {
    return (this.#closing ??= this.#close());
  }

  [Symbol.asyncDispose](): Promise<void> {
    return this.close();
  }

  async #recall(): Promise<void> {
    try {
      Object.assign(this.#conversation, await readHistory(this.#client, this.#id));
      this.#announce();
    } catch (error) {
      this.#events.emit(this, { type: "notice", text: `The earlier messages could not be read: ${messageOf(error)}` });
    }
  }

  async #close(): Promise<void> {
    clearTimeout(this.#idleTimer);
    if (this.isActive) this.#connection?.interrupt();
    this.#turns[0]?.end(CLOSED);
    await Promise.all([this.#disconnect(), this.#queue]);
    this.#events.close();
  }

  async #run(turn: Turn, text: string, attachments: readonly AttachmentPayload[]): Promise<SendResult> {
    const before = this.messages.length;
    const failure = await this.#converse(turn, text, attachments).catch(messageOf);
    const error = turn.cancelled ? CANCELLED : failure;
    const state = {
      messageCount: this.messages.length,
      lastAssistantMessage: this.messages
        .slice(before)
        .findLast(({ role, content, parentToolUseId }) => role === "assistant" && content && !parentToolUseId),
      usage: this.usage,
    };
    this.#turns.shift();
    this.#lastModified = Date.now();
    this.#announce();
    this.#rest();
    return error === undefined
      ? { success: true, ...state }
      : { success: false, error, cancelled: turn.cancelled, ...state };
  }

  async #converse(turn: Turn, text: string, attachments: readonly AttachmentPayload[]): Promise<string | undefined> {
    if (this.isClosed) return CLOSED;
    checkDepth(turn.origin);
    const content = contentOf(text, attachments);
    this.#conversation.add({
      id: turn.id,
      role: "user",
      content: text,
      toolCalls: [],
      attachments: attachments.map(({ name, mediaType }) => ({ name, mediaType })),
      timestamp: Date.now(),
    });
    this.#origin = turn.origin;
    let error = await this.#deliver(turn, content);
    // A client that died early in the first turn has saved nothing to resume, and may have used up the id.
    for (const symptom of ["No conversation found with session ID", `${this.#id} is already in use`]) {
      if (!error?.includes(symptom)) break;
      await this.#disconnect();
      if (this.#options.resume !== undefined || this.messages.some(({ role }) => role === "assistant")) break;
      if (symptom.startsWith(this.#id)) this.#id = randomUUID();
      this.#begun = false;
      error = await this.#deliver(turn, content);
    }
    return error;
  }

  async #deliver(turn: Turn, content: Content): Promise<string | undefined> {
    if (!this.#connection) await this.#connect();
    const connection = this.#connection;
    if (!connection || turn.cancelled) return CLOSED;
    connection.holdHost(true);
    return turn.play(connection, content, () => this.#lose(CANCELLED));
  }

  async #connect(): Promise<void> {
    // Two processes must never write to one transcript.
    await this.#leaving;
    const options = await sdkOptions(this.#client, this.#store, () => this.#origin);
    if (this.isClosed) return;
    this.#connection = new Connection(
      { ...options, ...(this.#begun ? { resume: this.#id } : { sessionId: this.#id }) },
      { onMessage: (message) => this.#take(message), onLost: (cause) => this.#lose(cause) },
      Math.min(this.#options.startTimeoutMs ?? START_TIMEOUT_MS, MAX_TIMER_MS),
    );
    this.#begun = true;
  }

  #take(message: SDKMessage): void {
    this.#conversation.take(message);
    this.#connection?.watchCommands(this.#conversation.runsCommands);
    if (message.type === "system" && message.subtype === "init") {
      this.#id = message.session_id;
      this.#announce();
    }
    this.#turns[0]?.take(message);
    // The client can work between sends, as when a background task ends.
    if (this.isActive) return;
    if (message.type === "result") this.#rest();
    else this.#idleTimer?.refresh();
  }

  #lose(cause: string): void {
    void this.#disconnect(false);
    this.#turns[0]?.end(cause);
  }

  #disconnect(asked = true): Promise<unknown> {
    if (this.#connection) {
      this.#leaving = this.#connection.close();
      this.#connection = undefined;
      this.#conversation.interrupted(asked);
    }
    return this.#leaving;
  }

  #rest(): void {
    if (this.isActive || this.isClosed) return;
    const { idleTimeoutMs = IDLE_TIMEOUT_MS, onIdle } = this.#options;
    // An idle session must not keep a script from exiting, even without close().
    this.#connection?.holdHost(false);
    clearTimeout(this.#idleTimer);
    if (idleTimeoutMs <= MAX_TIMER_MS) this.#idleTimer = setTimeout(() => void this.suspend(), idleTimeoutMs).unref();
    (async () => onIdle?.())().catch(() => {});
  }

  #announce(): void {
    const { model, tools, messages } = this.#conversation;
    const { id: sessionId, isActive, usage } = this;
    this.#events.emit(this, {
      type: "session_info",
      sessionId,
      isActive,
      messageCount: messages.length,
      model,
      tools,
      usage,
    });
  }
}
