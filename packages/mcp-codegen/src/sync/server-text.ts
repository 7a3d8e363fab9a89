import { generateServerTypes } from "../generate/server-types.ts";
import { ServerFailure } from "./failure.ts";
import { LastWords } from "./last-words.ts";
import { listTools } from "./list-tools.ts";
import type { PlannedServer } from "./plan.ts";
import { withoutSecrets } from "./secrets.ts";

/** The text of a server's file, or why there is none, in words that are safe to show. */
export async function serverText(
  server: PlannedServer,
  projectDir: string,
  timeout: number,
): Promise<{ text: string } | { error: string }> {
  const stderr = new LastWords();
  try {
    const tools = await listTools(server, projectDir, timeout, (text) => stderr.add(text));
    return { text: generateServerTypes(server.name, withoutSecrets(tools, server)) };
  } catch (error) {
    const cause = error instanceof ServerFailure ? error.message : "its tools' schemas could not be turned into types.";
    const unset = server.variables.filter((name) => (server.env?.[name] ?? process.env[name]) === undefined);
    const said = stderr.lines(server).map((line) => `\n  | ${line}`);
    const notes = [
      ...(unset.length > 0 ? [`Not set here: ${unset.join(", ")}.`] : []),
      ...(said.length > 0 ? [`The end of its stderr:${said.join("")}`] : []),
    ];
    return { error: [cause, ...notes].join(" ") };
  }
}
