import { execFile } from "node:child_process";
import { mkdirSync, mkdtempSync, readdirSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { promisify } from "node:util";
import { claudeEnv, type Script, startScriptedModel } from "@kit/testing";

/** For tests: runs a program that opens a session, in a scratch project with one file, against a scripted model. */
export async function runExample(args: string[], script: Script, stdin = "") {
  const home = realpathSync(mkdtempSync(join(tmpdir(), "kit-example-")));
  const cwd = join(home, "project");
  mkdirSync(cwd);
  writeFileSync(join(cwd, "port.ts"), "export const port = 8125;\n");
  const model = await startScriptedModel(script);
  try {
    const running = promisify(execFile)(process.execPath, args, { cwd, env: claudeEnv({ home, url: model.url }) });
    running.child.stdin?.end(stdin);
    const { stdout } = await running;
    return { stdout, files: readdirSync(cwd), modelSaw: JSON.stringify(model.requests.at(-1)?.body.messages) };
  } finally {
    await model.close();
    rmSync(home, { recursive: true, force: true });
  }
}
