// The hook path. Committed launchers pass these arguments to whichever kit they find, so their order is fixed:
// <mode> <client, if known> <event, if known> <the project's folder, or the hook file>
import { existsSync } from "node:fs";
import {
  adviceOnUnknownClient,
  CLIENTS,
  DEFAULT_CLIENT,
  entryName,
  eventSpec,
  settleClientFolders,
} from "@kit/clients";
import type { ScopeFilter } from "@kit/host";
import { answerStdin, fileSource, logRun } from "@kit/runtime/engine";
import { findProjectDir, homeDir, writeAll } from "@kit/shared";
import { loader as fileLoader } from "../installation.ts";
import { installedSource } from "./installed-source.ts";
import { openBuilt } from "./open-built.ts";
import { workingDir } from "./working-dir.ts";

export { answerOnOldNode, getClient } from "@kit/clients";
export * as runtime from "@kit/runtime";
export { warmUpLog as warmUp } from "@kit/runtime/engine";

const loader = { ...fileLoader, open: openBuilt };

export function main(): void {
  const [mode = "", clientName = "", event = "", path = ""] = process.argv.slice(2);
  const client = CLIENTS.find(({ name }) => name === clientName);
  if (clientName && !client) refuseUnknownClient(clientName, event);
  const { projectDirVariable } = client ?? DEFAULT_CLIENT;
  const startDir = (projectDirVariable && process.env[projectDirVariable]) || workingDir();
  settleClientFolders(startDir);
  const projectDir = mode === "project" ? path : findProjectDir(startDir);
  const oneFile = mode.endsWith("file");
  const logged = mode !== "file";
  const source = oneFile ? fileSource(path, loader) : installedSource(mode as ScopeFilter, projectDir, loader, client);

  // The client starts hooks wherever the agent last went.
  if (!oneFile) process.chdir(existsSync(projectDir) ? projectDir : homeDir());

  void answerStdin({
    client,
    entry: client && mode === "project" ? entryName(client) : undefined,
    projectDir,
    source,
    event: event || undefined,
    replyTo: 3,
    capture: logged,
    log: logged ? logRun : undefined,
  }).then((code) => process.exit(code));
}

/** kit does not know this client's replies, but every client so far takes exit code 2 for a refusal. */
function refuseUnknownClient(name: string, event: string): never {
  writeAll(2, `kit: no hook ran, because this kit does not know the client "${name}".${adviceOnUnknownClient(name)}\n`);
  process.exit(!event || eventSpec(DEFAULT_CLIENT, event).guard ? 2 : 1);
}
