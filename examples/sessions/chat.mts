// A chat in the terminal: node chat.mts [session id]. Ctrl-C ends the turn, or the chat if there is none.
import { createInterface } from "node:readline";
import { createClientWithPreset, Session } from "@kit/session";

const terminal = createInterface({ input: process.stdin, output: process.stdout });
const lines = terminal[Symbol.asyncIterator]();
let reading = true;
terminal.on("close", () => (reading = false));

/** Control characters from a model could rewrite the screen. */
const print = (text: string) => process.stdout.write(text.replaceAll(/[^\P{Cc}\n\t]/gu, ""));

async function ask(prompt: string): Promise<string | undefined> {
  terminal.setPrompt(prompt);
  if (reading) terminal.prompt();
  return (await lines.next()).value as string | undefined;
}

let question: Promise<unknown> = Promise.resolve();
const client = createClientWithPreset("development", {
  canUseTool(tool, input) {
    // Calls can come several at once, and each answer must be to the call on the screen.
    const answer = question.then(async () => {
      print(`\n${tool} ${JSON.stringify(input)}\n`);
      return (await ask("Allow? [y/N] "))?.trim().toLowerCase() === "y"
        ? { behavior: "allow" as const, updatedInput: input }
        : { behavior: "deny" as const, message: "The user said no." };
    });
    question = answer;
    return answer;
  },
});

const session = new Session(client, { resume: process.argv[2] });
session.subscribe((_, event) => {
  if (event.type === "text_delta") print(event.text);
  if (event.type === "notice") print(`\n[${event.text}]\n`);
  if (event.type === "tool_result_updated")
    print(`\n[${event.toolName} ${event.result.isError ? "failed" : "done"}]\n`);
});
terminal.on("SIGINT", () => (session.isActive ? session.cancel() : terminal.close()));

for (let line = await ask("> "); line !== undefined; line = await ask("> ")) {
  if (!line.trim()) continue;
  const { error, usage } = await session.send(line);
  print(`\n[${error ?? `${usage.totalTokens} tokens, $${usage.totalCost.toFixed(4)}`}]\n`);
  // A question that a cancel left open takes the next line.
  await question;
}
await session.close();
if (!session.isEmpty) print(`\nTo continue: node chat.mts ${session.id}\n`);
