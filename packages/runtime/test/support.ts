import { getClient, textOfReply } from "@kit/clients";
import { dispatch, type DispatchOptions, toHooks } from "@kit/runtime/engine";

export const bash = (command: string) => ({
  hook_event_name: "PreToolUse",
  tool_name: "Bash",
  tool_input: { command, timeout: 5 },
});

/** Runs definitions, named a, b, c…, and gives the reply as the client would read it. */
export async function answer(definitions: object[], payload: object, options: Partial<DispatchOptions> = {}) {
  const client = options.client ?? getClient("claude-code");
  const event = client.decode(payload);
  const hooks = definitions.flatMap((definition, index) =>
    toHooks({ on: event.hook_event_name, ...definition }, { name: String.fromCharCode(97 + index) }),
  );
  const { runs, verdict } = await dispatch(hooks, event, { client, projectDir: "/project", ...options });
  const text = textOfReply(client.encode(event, verdict));
  const reply = text.startsWith("{") ? JSON.parse(text) : undefined;
  return { text, reply, specific: reply?.hookSpecificOutput, runs };
}

export const says = (result: unknown, options: object = {}) => ({ run: () => result, ...options });
