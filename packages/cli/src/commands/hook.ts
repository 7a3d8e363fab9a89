import { getClient } from "@kit/clients";
import { client } from "../command-line/args.ts";
import { type Command, command } from "../command-line/command.ts";
import { handOver } from "../command-line/hand-over.ts";

export default command({
  name: "hook",
  description: "Answer the event on stdin with one hook file, installed or not",
  args: {
    file: { type: "positional", required: true, description: "The hook file" },
    log: { type: "boolean", description: "Record the run, and what the hook printed, in the run log" },
    client: client("The client that sent the event. Default: told from the payload"),
  },
  run: (args) =>
    handOver([args.log ? "logged-file" : "file", args.client ? getClient(args.client).name : "", "", args.file]),
}) as Command;
