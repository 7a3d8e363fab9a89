import { forward } from "@kit/bridge";
import { getClient } from "@kit/clients";
import { KitError, readStdin } from "@kit/shared";
import { numberOf, sender } from "../command-line/args.ts";
import { type Command, command } from "../command-line/command.ts";
import { printError } from "../terminal/print.ts";

const seconds = (description: string) => ({ type: "string", valueHint: "seconds", description }) as const;

export const forwardCommand: Command = command({
  name: "forward",
  description: "Pass the event on stdin to this session's attached MCP server, and print its reply",
  args: {
    input: { type: "positional", required: false, description: "Only -, which is stdin and the default" },
    "server-name": { type: "string", valueHint: "name", description: "The name that the server gave to attach()" },
    client: sender,
    timeout: seconds("The limit on the whole call"),
    "startup-wait": seconds("How long to wait for the server to start, once in a session. Default: 5"),
    "response-timeout": seconds("How long to wait for its answer. Default: 35"),
    "on-failure": {
      type: "enum",
      options: ["continue", "block"],
      description: "When the server does not answer: say nothing (the default), or hold the action",
    },
  },
  async run(args) {
    const serverName = args["server-name"];
    if (!serverName) throw new KitError("usage", "kit forward needs --server-name <name>.");
    if (args._.join(" ") !== "-" && args._.length > 0)
      throw new KitError("usage", "kit forward reads the event from stdin. Pipe it in, as JSON.");
    try {
      const reply = await forward(readStdin, {
        serverName,
        client: args.client ? getClient(args.client).name : undefined,
        timeout: numberOf(args.timeout),
        startupWait: numberOf(args["startup-wait"]),
        responseTimeout: numberOf(args["response-timeout"]),
        onFailure: args["on-failure"],
      });
      process.stdout.write(reply);
      return 0;
    } catch (error) {
      if (args["on-failure"] !== "block" || !(error instanceof KitError)) throw error;
      // With no event to reply to, only this exit code makes a client hold the action.
      printError(error.message);
      return 2;
    }
  },
});
