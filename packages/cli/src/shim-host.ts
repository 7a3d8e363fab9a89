// What a shim starts and keeps for the session. Committed shims pass these arguments, so their order is fixed:
// <scope> <client> <the project's folder, if the scope has one> <the folder that the client was started in>
import { join } from "node:path";
import { serveShim } from "@kit/bridge/resident";
import { getClient, isOldNode, oldNodeMessage } from "@kit/clients";
import { findProjectDir, messageOf, slashed } from "@kit/shared";

const [scope, client = "", project, start = ""] = process.argv.slice(2);
try {
  if (isOldNode()) throw new Error(oldNodeMessage());
  serveShim(join(import.meta.dirname, "worker.js"), {
    scope: scope === "user" ? scope : undefined,
    client: getClient(client).name,
    clientPid: process.ppid,
    projectDir: project ? slashed(project) : findProjectDir(slashed(start)),
    cwd: start,
    env: { ...process.env },
  });
} catch (error) {
  process.stderr.write(messageOf(error));
  process.exitCode = 1;
}
