// Only reads a transcript's tool calls.
import { streamTranscript } from "@kit/transcripts";

let toolCalls = 0;
for await (const event of streamTranscript(process.argv[2])) if (event.kind === "tool") toolCalls++;
console.log(JSON.stringify({ toolCalls }));
