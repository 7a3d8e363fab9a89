// The hook path inside a plugin. It has bundles of its own, so that an installed hook pays nothing for it.
import { existsSync } from "node:fs";
import { getClient, settleClientFolders } from "@kit/clients";
import { answerStdin, logRun } from "@kit/runtime/engine";
import { findProjectDir, homeDir } from "@kit/shared";
import { workingDir } from "../working-dir.ts";
import { pluginSource } from "./source.ts";

export { answerOnOldNode, getClient } from "@kit/clients";
export { warmUpLog as warmUp } from "@kit/runtime/engine";

export function main(): void {
  const [, clientName = "", event] = process.argv.slice(2);
  const client = getClient(clientName);
  const startDir = process.env[client.projectDirVariable ?? ""] || workingDir();
  settleClientFolders(startDir);
  const projectDir = findProjectDir(startDir);
  process.chdir(existsSync(projectDir) ? projectDir : homeDir());

  const source = pluginSource(projectDir);
  void answerStdin({
    client,
    projectDir,
    source,
    event,
    replyTo: 3,
    capture: true,
    log: (record) => logRun(source.signed(record)),
  }).then((code) => process.exit(code));
}
