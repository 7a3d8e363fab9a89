// Answers questions about the code in the working folder, and can change nothing: node ask.mts "question" ["follow-up"…]
import { createClientWithPreset, Session } from "@kit/session";

const questions = process.argv.slice(2);
if (questions.length === 0) {
  console.error('Usage: node ask.mts "question" ["follow-up"…]');
  process.exit(2);
}

const session = new Session(createClientWithPreset("question"));
for (const question of questions) {
  const { error, lastAssistantMessage } = await session.send(question);
  // Control characters from a model could rewrite the screen.
  const text = (error ?? lastAssistantMessage?.content ?? "").replaceAll(/[^\P{Cc}\n\t]/gu, "");
  if (error) {
    console.error(text);
    process.exitCode = 1;
    break;
  }
  console.log(text);
}
await session.close();
