import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { postToolUse } from "@kit/testing";
import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { StdioClientTransport } from "@modelcontextprotocol/sdk/client/stdio.js";
import { expect, onTestFinished, test } from "vitest";

test("its one tool lists the commands that its hook saw", async () => {
  const client = new Client({ name: "test", version: "1" });
  onTestFinished(() => client.close());
  const args = [join(import.meta.dirname, "server.ts")];
  await client.connect(new StdioClientTransport({ command: process.execPath, args }));

  const kit = join(import.meta.dirname, "../node_modules/@kit/cli/dist/bin.js");
  const input = JSON.stringify(postToolUse("Bash", { command: "npm test" }));
  execFileSync(process.execPath, [kit, "forward", "--server-name", "history", "--startup-wait", "0"], { input });

  expect((await client.listTools()).tools.map(({ name }) => name)).toEqual(["commands"]);
  expect((await client.callTool({ name: "commands" })).content).toEqual([{ type: "text", text: "npm test" }]);
});
