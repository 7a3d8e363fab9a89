// The obvious way to total a transcript: readline, and JSON.parse on every line.
import { createReadStream } from "node:fs";
import { createInterface } from "node:readline";

const outputs = new Map();
for await (const line of createInterface({ input: createReadStream(process.argv[2]), crlfDelay: Infinity })) {
  const { type, message } = JSON.parse(line);
  if (type === "assistant") outputs.set(message.id, message.usage.output_tokens);
}
console.log(JSON.stringify({ totals: { outputTokens: [...outputs.values()].reduce((sum, count) => sum + count, 0) } }));
