import { createClientWithPreset, Session } from "@kit/session";

const session = new Session(createClientWithPreset("question"));
const result = await session.send("Hello?");
console.log(result.success ? result.lastAssistantMessage?.content : result.error);
await session.close();
