import { findProjectDir, KitError } from "@kit/shared";
import { json } from "../command-line/args.ts";
import { type Command, command } from "../command-line/command.ts";
import { color, print } from "../terminal/print.ts";
import { openPrivately } from "../ui/open-privately.ts";
import { serveUi } from "../ui/server.ts";

const MAX_PORT = 65_535;

export const uiCommand: Command = command({
  name: "ui",
  description: "See hooks, their runs, sessions and usage in a browser",
  args: {
    port: { type: "string", valueHint: "number", description: "The port on 127.0.0.1 (default: a free one)" },
    "no-open": { type: "boolean", description: "Do not open a browser" },
    json: { ...json, description: "Print the url, port and token as one line of JSON" },
  },
  async run(args) {
    const { port = "0" } = args;
    if (!/^\d+$/.test(port) || Number(port) > MAX_PORT)
      throw new KitError("usage", `--port takes a number up to ${MAX_PORT}, not "${port}".`);
    const { closed, ...address } = await serveUi({ projectDir: findProjectDir(process.cwd()) }, Number(port));
    if (args.json) print(JSON.stringify(address));
    else print(`${address.url}\n${color.dim("Whoever has this link can read your sessions. Ctrl+C stops kit ui.")}`);
    // citty reads --no-open as `open: false`. Where no browser starts, the printed link is enough.
    if (process.stdout.isTTY && (args.open as unknown) !== false) await openPrivately(address.url).catch(() => {});
    await closed;
  },
});
