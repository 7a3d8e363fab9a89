import { getClient } from "@kit/clients";
import { client } from "../command-line/args.ts";
import { type Command, command } from "../command-line/command.ts";
import { handOver } from "../command-line/hand-over.ts";

export default command({
  name: "run",
  description: "Answer the event on stdin with every installed hook",
  args: { client: client("The client that sent the event. Default: told from the payload") },
  run: (args) => handOver(["all", args.client ? getClient(args.client).name : ""]),
}) as Command;
