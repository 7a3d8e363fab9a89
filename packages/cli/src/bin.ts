#!/usr/bin/env node
import { main } from "./main.ts";

const code = await main(process.argv.slice(2));
// A hook file that was loaded to be inspected may have left a timer or a socket open.
process.stdout.write("", () => process.stderr.write("", () => process.exit(code)));
