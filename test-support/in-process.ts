// Starting kit, and the compiler for hook files, takes ten times as long as most commands do. So tests run the built
// command line in their own process, which for that time looks like the one that they would have started.
import { Console } from "node:console";
import fs from "node:fs";
import { createRequire, syncBuiltinESMExports } from "node:module";
import { Readable, Writable } from "node:stream";
import { pathToFileURL } from "node:url";

type Env = Record<string, string | undefined>;

/** The other commands run hooks, serve, or start servers, so their process is part of what is tested. */
const COMMANDS = new Set("init install uninstall enable disable show doctor logs usage resident vendor".split(" "));

const importNatively: (url: string) => Promise<unknown> = createRequire(import.meta.url)("./import.cjs");

let runs = 0;
let isBusy = false;

/** A process has one folder and one environment, so a command that overlaps another needs a process of its own. */
export const canRunInProcess = ([command = ""]: string[], env: Env) =>
  !isBusy && COMMANDS.has(command) && !Object.keys(env).some((name) => name.startsWith("NODE_"));

export async function runInProcess(bin: string, args: string[], { cwd, env }: { cwd: string; env: Env }) {
  const output = { stdout: "", stderr: "" };
  const [stdout, stderr] = (["stdout", "stderr"] as const).map(
    (name) =>
      new Writable({
        write(chunk, _, done) {
          output[name] += chunk;
          done();
        },
      }),
  ) as [Writable, Writable];
  const before = { cwd: process.cwd(), env: { ...process.env } };
  const undo: (() => void)[] = [];
  function replace(object: object, key: string, value: unknown) {
    const original = Object.getOwnPropertyDescriptor(object, key)!;
    undo.push(() => Object.defineProperty(object, key, original));
    Object.defineProperty(object, key, { value, configurable: true, writable: true });
  }

  process.chdir(cwd);
  isBusy = true;
  try {
    // With --json, kit starts itself again with the real stdout on descriptor 3. This stands for that second process.
    setEnv({ ...env, KIT_HANDED_OVER: args.includes("--json") ? "1" : undefined });
    const { writeSync } = fs;
    replace(fs, "writeSync", (descriptor: number, bytes: Buffer, ...rest: []) => {
      const stream = [undefined, stdout, stderr, stdout][descriptor];
      if (!stream) return writeSync(descriptor, bytes, ...rest);
      stream.write(bytes);
      return bytes.length;
    });
    syncBuiltinESMExports();
    replace(process, "argv", [process.execPath, bin, ...args]);
    replace(process, "stdin", Readable.from([]));
    replace(process, "stdout", stdout);
    replace(process, "stderr", stderr);
    replace(globalThis, "console", new Console(stdout, stderr));
    const code = await new Promise<number | null>((resolve, reject) => {
      replace(process, "exit", resolve);
      // The query makes Node run this one file again. What it imports stays loaded.
      importNatively(`${pathToFileURL(bin).href}?run=${++runs}`).catch(reject);
    });
    return { ...output, code };
  } finally {
    for (const step of undo) step();
    syncBuiltinESMExports();
    setEnv(before.env);
    process.chdir(before.cwd);
    isBusy = false;
  }
}

/** Changes the real environment, which `os.homedir()` reads. Assigning to `process.env` would not. */
function setEnv(env: Env) {
  for (const name of Object.keys(process.env)) delete process.env[name];
  for (const [name, value] of Object.entries(env)) if (value !== undefined) process.env[name] = value;
}
