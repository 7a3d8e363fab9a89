// Run by the session suite on the Node under test. Each message names a way to send, and is answered with its time.
import { PassThrough } from "node:stream";
import { query } from "@anthropic-ai/claude-agent-sdk";
import { createClientWithPreset, Session } from "@kit/session";

// What the model is sent, and what is streamed back, is the same in every row.
const options = {
  tools: ["Task", "Bash", "Read", "Glob", "Grep", "Edit", "Write"],
  systemPrompt: { type: "preset", preset: "claude_code" },
  permissionMode: "acceptEdits",
  includePartialMessages: true,
};

async function resultOf(messages) {
  for (;;) {
    const { value, done } = await messages.next();
    if (done) throw new Error("The client ended without a result.");
    if (value.type === "result") return value;
  }
}

const input = new PassThrough({ objectMode: true });
const streaming = query({ prompt: input, options });
const session = new Session(createClientWithPreset("development"));
let resume;

const senders = {
  async streaming(content) {
    input.write({ type: "user", parent_tool_use_id: null, message: { role: "user", content } });
    return (await resultOf(streaming)).result;
  },
  async kit(text) {
    const { error, lastAssistantMessage } = await session.send(text);
    return error ?? lastAssistantMessage.content;
  },
  async fresh(prompt) {
    let answer;
    for await (const message of query({ prompt, options: { ...options, resume } }))
      if (message.type === "result") [answer, resume] = [message.result, message.session_id];
    return answer;
  },
};

async function time(name) {
  const start = performance.now();
  const answer = await senders[name]("And then?");
  process.send({ ms: performance.now() - start, answer });
}

process.on("message", (name) => void time(name));
process.on("disconnect", () => {
  input.end();
  void session.close();
});
