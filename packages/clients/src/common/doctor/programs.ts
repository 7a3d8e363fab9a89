import { closeSync, existsSync, openSync, readSync } from "node:fs";
import { basename, dirname, isAbsolute, resolve } from "node:path";
import { attempt, findProgram, isProgram, isWindows, programIn } from "@kit/shared";
import { shLacks } from "./bashisms.ts";
import { fault, type Remark, unique } from "./finding.ts";
import { readShell } from "./shell.ts";

type Words = readonly (string | undefined)[];

/** What is known about the place where a command runs. */
export interface Surroundings {
  variables: ReadonlyMap<string, string>;
  /** Its folder, if that can be known. Where it follows the agent, `anchored` spells a path that works from anywhere. */
  cwd?: string | { anchored: (path: string) => string };
  /** Programs are not looked up on the PATH that the doctor has. */
  ownPath?: boolean;
  /** Files and programs that it checks for before it uses them. */
  tested?: readonly string[];
}

const BUILTINS = new Set(
  `. : [ alias break builtin cd command continue declare echo eval exec exit export false getopts hash kill let local
  popd printf pushd pwd read readonly return set shift source test trap true type ulimit umask unset wait`.split(/\s+/),
);
const INTERPRETER = /^(?:(?:ba|da|z)?sh|node|bun|deno|tsx|ts-node|python[\d.]*|ruby|perl|php|pwsh|uv|source|\.)$/;
const SCRIPT = /^[^\s:]+\.(?:(?:ba|z)?sh|[cm]?[jt]s|py|rb|pl|php|ps1)$/;

/** What would keep a shell line's programs and scripts from starting. `shell` reads it. Nothing of it is run. */
export function shellRemarks(source: string, shell: string, surroundings: Surroundings): Remark[] {
  // There the line is PowerShell's.
  if (isWindows && !findProgram("sh")) return [];
  const { calls, defined, tested, bashisms, error } = readShell(source, surroundings.variables);
  if (error)
    return [fault("shell", `The shell cannot read the command: ${error}.`, "Correct its quotes and keywords.")];
  const lacking = shell === "sh" ? [...new Map(bashisms)].filter(shLacks).map(([name]) => name) : [];
  if (lacking.length > 0) {
    const problem = `The command is run by /bin/sh, which on this machine lacks bash's ${lacking.join(" and ")}.`;
    return [fault("shell", problem, "Put it in a script that starts with #!/usr/bin/env bash, or in bash -c '…'.")];
  }
  const here = { ...surroundings, tested, ownPath: surroundings.ownPath || defined.includes("PATH") };
  const remarks = calls.flatMap(({ words, split, optional }) => {
    const [name = "", target] = words;
    if (split && name !== "echo") {
      const problem = `${split} falls apart at a space, because its variable is not quoted.`;
      if (name === "cd") here.cwd = undefined;
      return [fault("shell", problem, "Put the variable in double quotes.")];
    }
    if (name === "cd" || name === "pushd") here.cwd = target && isAbsolute(target) ? target : undefined;
    const found = defined.includes(name) ? [] : callRemarks(words, { ...here, ownPath: here.ownPath || optional });
    if (["source", ".", "eval"].includes(name)) here.ownPath = true;
    return found;
  });
  return unique(remarks);
}

/** The same for one program and its arguments. */
export function callRemarks(words: Words, surroundings: Surroundings): Remark[] {
  const [program, ...args] = words;
  if (program === undefined) return [];
  const name = basename(program);
  const own = name !== program ? fileRemarks(program, true, surroundings) : bareRemarks(program, surroundings);
  if (own.length > 0) return own;

  if (["exec", "env", "nohup", "xargs", "npx"].includes(name) && !args[0]?.startsWith("-")) {
    const inner = args.slice(args.findIndex((word) => !word || !/^\w+=/.test(word)));
    const ownPath = surroundings.ownPath || name === "npx" || args.some((word) => word?.startsWith("PATH="));
    return /^-|^\w+=/.test(inner[0] ?? "-") ? [] : callRemarks(inner, { ...surroundings, ownPath });
  }
  if (!INTERPRETER.test(name)) return [];
  if (name.endsWith("sh") && args[0] === "-c" && args[1]) return shellRemarks(args[1], name, surroundings);
  // After these, the arguments are code, or are read from another folder.
  if (args.some((word) => /^(?:-[cemp]|--eval|--cwd|--directory)(?:=|$)/.test(word ?? ""))) return [];
  const script = args.find((word) => word !== "run" && !word?.startsWith("-"));
  const isScript = script && (SCRIPT.test(basename(script)) || /^\.{0,2}\/|^\.\w+\//.test(script));
  // Node adds the extension itself.
  return isScript && !/^\w+:/.test(script) && !existsSync(`${script}.js`)
    ? fileRemarks(script, false, surroundings)
    : [];
}

function bareRemarks(program: string, { ownPath, tested }: Surroundings): Remark[] {
  if (ownPath || BUILTINS.has(program) || tested?.includes(program) || findProgram(program)) return [];
  return [fault("program", `The program "${program}" is not on PATH.`, "Install it, or give its full path.")];
}

function fileRemarks(written: string, executed: boolean, { cwd, tested }: Surroundings): Remark[] {
  // Git's shell has a root of its own.
  if (isWindows && written.startsWith("/")) return [];
  if (!isAbsolute(written) && typeof cwd !== "string") {
    const problem = `"${written}" is a relative path, so it is not found once the agent changes folder.`;
    return cwd ? [fault("relative-path", problem, `Write ${cwd.anchored(written.replace(/^\.\//, ""))}`)] : [];
  }
  const given = resolve(typeof cwd === "string" ? cwd : "/", written);
  const path = programIn(basename(given), [dirname(given)]) ?? given;
  const missing = fault("program", `${path} does not exist.`, "Restore it, or correct the path.");
  if (!existsSync(path)) return tested?.includes(written) ? [] : [missing];
  if (!executed) return [];
  if (!isProgram(path)) return [fault("program", `${path} is not executable.`, "Make it so with chmod +x.")];
  // A program can be executable without being readable.
  const start = attempt(() => startOf(path)) ?? "";
  const problem = `${path} has CRLF line ends, so its #! line names no program.`;
  return !isWindows && /^#!.*\r\n/.test(start) ? [fault("program", problem, "Save it with LF line ends.")] : [];
}

function startOf(path: string): string {
  const descriptor = openSync(path, "r");
  const buffer = Buffer.alloc(256);
  readSync(descriptor, buffer);
  closeSync(descriptor);
  return buffer.toString();
}
