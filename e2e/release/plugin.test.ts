import { once } from "node:events";
import { cpSync, rmSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { tool } from "../../test-support/project.ts";
import { GUARD, GUARD_FILE, Stranger } from "./support/stranger.ts";

const script = ["forbidden.txt", "allowed.txt"].map((name) => ({ tool: "Bash", input: { command: `touch ${name}` } }));

function expectGuarded(user: Stranger, { toolResults }: { toolResults: { text: string }[] }, by = "team:guard") {
  expect(toolResults[0]?.text).toContain(`Denied by the hook "${by}": That file is off limits`);
  expect([user.has("forbidden.txt"), user.has("allowed.txt")]).toEqual([false, true]);
  user.remove("allowed.txt");
}

async function client(user: Stranger, program: string, ...args: string[]) {
  const { code, stdout, stderr } = await user.exec(tool(program), args, {
    env: { CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: "1" },
  });
  expect({ code, output: stdout + stderr }).toMatchObject({ code: 0 });
}

/** With plugins on, Codex asks for its catalogue as it starts. This proxy refuses, so that nothing leaves the machine. */
async function offline() {
  const proxy = createServer((_request, response) => response.writeHead(403).end()).listen(0, "127.0.0.1");
  proxy.on("connect", (_request, socket) =>
    socket
      .on("error", () => {})
      .resume()
      .end("HTTP/1.1 403 Forbidden\r\n\r\n"),
  );
  onTestFinished(() => void proxy.close());
  await once(proxy, "listening");
  const url = `http://127.0.0.1:${(proxy.address() as AddressInfo).port}`;
  return { HTTPS_PROXY: url, https_proxy: url, NO_PROXY: "127.0.0.1" };
}

test("a plugin guards on both clients for someone who has only Node, and a twin runs once", async () => {
  const author = await new Stranger({ [GUARD_FILE]: GUARD }).installKit();
  await author.sh(`kit init --client all; kit install ${GUARD_FILE}; kit build --plugin ../plugin --name team`);
  const built = join(author.root, "plugin");
  await client(author, "claude", "plugin", "validate", "--strict", built);

  const allowed = ["--allowedTools", "Bash"];
  expectGuarded(author, await author.claude({ script, args: [...allowed, "--plugin-dir", built] }), "guard");
  const runs: { hooks: { name: string }[] }[] = JSON.parse(await author.sh("kit logs --event PreToolUse --json"));
  expect(runs.flatMap(({ hooks }) => hooks.map(({ name }) => name))).toEqual(["guard", "guard"]);

  const user = new Stranger();
  const plugin = join(user.root, "the team's $plugin");
  cpSync(built, plugin, { recursive: true });
  rmSync(author.root, { recursive: true });
  expectGuarded(user, await user.claude({ script, args: [...allowed, "--plugin-dir", plugin] }));

  await client(user, "claude", "plugin", "marketplace", "add", plugin);
  await client(user, "claude", "plugin", "install", "team@team");
  expectGuarded(user, await user.claude({ script, args: allowed }));

  await client(user, "codex", "plugin", "marketplace", "add", plugin);
  await client(user, "codex", "plugin", "add", "team@team");
  expectGuarded(user, await user.codex({ script, args: ["--config", "features.plugins=true"], env: await offline() }));
  expect(user.git("status", "--porcelain", "--ignored")).toBe("");
});
