import { getClient } from "@kit/clients";
import { sender } from "../command-line/args.ts";
import { type Command, command } from "../command-line/command.ts";
import { handOver } from "../command-line/hand-over.ts";

export const runCommand: Command = command({
  name: "run",
  description: "Answer the event on stdin with every installed hook",
  args: { client: sender },
  run: (args) => handOver(["all", args.client ? getClient(args.client).name : ""]),
});

export const hookCommand: Command = command({
  name: "hook",
  description: "Answer the event on stdin with one hook file, installed or not",
  args: {
    file: { type: "positional", required: true, description: "The hook file" },
    log: { type: "boolean", description: "Record the run, and what the hook printed, in the run log" },
    client: sender,
  },
  run: (args) =>
    handOver([args.log ? "logged-file" : "file", args.client ? getClient(args.client).name : "", "", args.file]),
});
