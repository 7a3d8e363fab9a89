import { delimiter, extname, isAbsolute, join, resolve } from "node:path";
import { KitError } from "../../errors.ts";
import { isFile, readText } from "../../files.ts";
import { batchArguments, readShim } from "./batch.ts";
import { findOnWindows, spellingsOf, SYSTEM_FOLDER, systemProgram } from "./find.ts";

/** As much of `spawn`'s options as decides what is started. */
export interface StartOptions {
  cwd?: string;
  env?: NodeJS.ProcessEnv;
  [other: string]: unknown;
}

/** {@link spawnArguments} on Windows. */
export function windowsArguments<Options extends StartOptions>(
  program: string,
  args: readonly string[],
  options: Options,
): [string, readonly string[], Options] {
  const env = withOneSpelling(options.env ?? process.env);
  // A detached program has no console, so each of its children would open a window.
  const plain = { ...options, env, detached: false, windowsHide: true };
  const file = locate(program, options.cwd ?? ".", variable(env, "PATH"));
  // Given the bare name, Windows would look in the working folder. This path fails as a missing program does.
  if (!file) return [join(systemProgram("not-found"), program.replaceAll(/\W/g, "_")), args, plain];

  if (/[\\/](?:ba|da|z)?sh\.exe$/i.test(file)) {
    // Git's shells expand the quotes, braces and stars of any argument that is not in double quotes.
    const quoted = args.map((word) => `"${word.replaceAll(/["\\]/g, "\\$&")}"`);
    return [file, quoted, { ...plain, argv0: `"${file}"`, windowsVerbatimArguments: true }];
  }
  if (/\.(?:exe|com)$/i.test(file)) return [file, args, plain];
  if (!/\.(?:cmd|bat)$/i.test(file)) {
    const [interpreter = "", ...flags] = interpreterOf(file);
    return windowsArguments(interpreter, [...flags, file, ...args], plain);
  }
  const shim = readShim(file);
  if (shim) {
    const NODE_PATH = [shim.nodePath, variable(env, "NODE_PATH")].filter(Boolean).join(delimiter) || undefined;
    return windowsArguments(shim.target, args, { ...plain, env: { ...env, NODE_PATH } });
  }
  const batch = { ...plain, env: { ...env, NoDefaultCurrentDirectoryInExePath: "1" }, windowsVerbatimArguments: true };
  return [systemProgram("cmd.exe"), batchArguments(file, args), batch];
}

function locate(program: string, cwd: string, PATH = ""): string | undefined {
  const path = resolve(cwd, program);
  if (/[\\/]/.test(program.replace(SYSTEM_FOLDER, ""))) return [...spellingsOf(path), path].find(isFile);
  const folders = PATH.replaceAll('"', "").split(delimiter).filter(isAbsolute);
  return findOnWindows(program, folders) ?? (program === "node" ? process.execPath : undefined);
}

/** The words that go before a script. Windows does not read a `#!` line itself. */
function interpreterOf(file: string): string[] {
  const named = /^#!\s*(?:\S*\/env\s+(?:-S\s*)?)?(.+)/.exec(readText(file) ?? "")?.[1]?.trim();
  // The folder that it names is another system's.
  if (named) return named.replace(/^\S*\//, "").split(/\s+/);
  if (/^\.[cm]?js$/i.test(extname(file))) return ["node"];
  throw new KitError(
    "hook",
    `Windows cannot start ${file}. Give it a first line such as #!/usr/bin/env python3, or name its interpreter`,
  );
}

/** Windows takes `Path` and `PATH` for one variable. The later one counts, as it would in one spelling. */
function withOneSpelling(env: NodeJS.ProcessEnv): NodeJS.ProcessEnv {
  return Object.fromEntries(new Map(Object.entries(env).map((entry) => [entry[0].toUpperCase(), entry])).values());
}

function variable(env: NodeJS.ProcessEnv, name: string): string | undefined {
  return Object.entries(env).find(([key]) => key.toUpperCase() === name)?.[1];
}
