#!/usr/bin/env node
import { pathToFileURL } from "node:url";
import { answerOnOldNode, isOldNode, oldNodeMessage } from "@kit/clients";

if (isOldNode()) {
  if (["run", "hook", "forward"].includes(process.argv[2] ?? "")) answerOnOldNode(1);
  console.error(oldNodeMessage());
  process.exit(1);
}

// Imported only now, since an old Node may fail on it.
const { projectProgram } = await import("./command-line/one-kit.ts");
const args = process.argv.slice(2);
const program = projectProgram(args);
if (program) {
  // It runs in this process, and so has the terminal, the signals and the exit code.
  process.argv[1] = program;
  await import(pathToFileURL(program).href);
} else {
  const { main } = await import("./main.ts");
  const code = await main(args);
  // A hook file that was loaded to be inspected may have left a timer or a socket open.
  process.stdout.write("", () => process.stderr.write("", () => process.exit(code)));
}
