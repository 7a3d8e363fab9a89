import { closeSync, openSync, readSync, statSync } from "node:fs";
import { resolve } from "node:path";
import type { ShellCommand, ShellWord } from "../types.ts";

/** A dump can be gigabytes long, and drops what it replaces near its start. */
const MAX_BYTES = 1024 * 1024;

/** The texts that a database's client may run: its arguments, its stdin, and the script files that those name. */
export function queryTexts(command: ShellCommand, line: readonly ShellCommand[]): string[] {
  const { args, channels } = command;
  const values = args.map((arg) =>
    arg.replace(/^(?:--[\w-]+=|-[A-Za-z]*?[cefQq](?=[A-Z]{4}|drop |delete |truncate )|-f|@)/, ""),
  );
  const given = [...values.filter((value) => /[\s(]/.test(value)), command.stdin()?.text ?? ""];

  const isScript = (value: string, at: number) =>
    !/^(?:-o|-L|--(?:output|log-file|tee)\b)/.test(args[at]?.[0] === "-" ? (args[at] ?? "") : (args[at - 1] ?? "")) &&
    (/\.(?:[cp]?sql|js|cypher)$/i.test(value) || args[at - 1] === "-f" || args[at - 1] === "--file");
  const included = /^\s*(?:\\ir?|\\include|\\\.|source|\.read)\s+['"]?([^\n;'"]+)|\$\((?:cat |< ?)['"]?([^\n)'"]+)/gim;
  const named = [
    ...values.filter(isScript),
    ...given.flatMap((text) => [...text.matchAll(included)].map((found) => (found[1] ?? found[2] ?? "").trim())),
  ];
  const { file, cwds = [] } = channels.stdin ?? {};
  const printers = [...command.input, ...command.words.flatMap(({ parts }) => parts.flatMap(({ from = [] }) => from))];
  const paths = [
    ...named.map((name) => command.resolve(name)),
    ...(file?.known ? cwds.map((cwd) => resolve(cwd, file.text)) : []),
    ...printers.flatMap((one) => (one.program === "cat" ? one.operands().map((word) => one.resolve(word)) : [])),
  ];
  return [...given, ...[...new Set(paths)].map((path) => (path ? (writtenBy(line, path) ?? startOf(path)) : ""))];
}

/** What the line itself puts in a file, which is not on disk yet. */
function writtenBy(line: readonly ShellCommand[], path: string): string | undefined {
  const writers = line.filter((one) => {
    const isPath = (word: ShellWord | undefined) => word && one.resolve(word) === path;
    return (
      one.redirects.some(({ writes, target }) => writes && isPath(target)) ||
      (one.program === "tee" && one.words.some(isPath))
    );
  });
  if (writers.length === 0) return undefined;
  return writers.map((one) => one.stdin()?.text ?? one.args.join(" ").replaceAll("\\n", "\n")).join("\n");
}

function startOf(path: string): string {
  try {
    // Reading a pipe or a device might never end.
    if (!statSync(path).isFile()) return "";
    const file = openSync(path, "r");
    const bytes = Buffer.allocUnsafe(MAX_BYTES);
    const length = readSync(file, bytes);
    closeSync(file);
    const text = bytes.toString(bytes[0] === 0xff && bytes[1] === 0xfe ? "utf16le" : "utf8", 0, length);
    // A statement that is cut short may have lost its WHERE.
    return length < MAX_BYTES ? text : text.slice(0, text.lastIndexOf(";") + 1);
  } catch {
    // The client will fail on it too.
    return "";
  }
}
