#!/usr/bin/env node
import { answerOnOldNode, isOldNode, oldNodeMessage } from "@kit/clients";

if (isOldNode()) {
  if (["run", "hook", "forward"].includes(process.argv[2] ?? "")) answerOnOldNode(1);
  console.error(oldNodeMessage());
  process.exit(1);
}

// Imported only now, since an old Node may fail on it.
const { main } = await import("./main.ts");
const code = await main(process.argv.slice(2));
// A hook file that was loaded to be inspected may have left a timer or a socket open.
process.stdout.write("", () => process.stderr.write("", () => process.exit(code)));
