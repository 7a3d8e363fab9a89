import { closeSync, openSync, readSync, statSync } from "node:fs";
import { resolvePath } from "../resolve-path.ts";
import { expand } from "../touched-paths.ts";
import { escapeGlob } from "../writes/places.ts";
import type { ShellCommand, ShellWord } from "../shell/types.ts";

/** A dump can be gigabytes long, and drops what it replaces near its start. */
const MAX_BYTES = 1024 * 1024;

/** The programs that pass a script on as it is, or nearly. */
const READERS = new Set(["cat", "pv", "sed", "envsubst", "iconv"]);

/** The texts that a database's client may run: its arguments, its stdin, and the script files that those name. */
export function queryTexts(command: ShellCommand, line: readonly ShellCommand[]): string[] {
  const { args, words } = command;
  const values = args.map((arg) =>
    arg.replace(/^(?:--[\w-]+=|-[A-Za-z]*?[cefQq](?=[A-Z]{4}|drop |delete |truncate )|-f|@)/, ""),
  );
  const substituted = words.flatMap(({ parts }) => parts.flatMap(({ from = [] }) => from));
  const stdin = command.stdin();
  const unread = [...substituted, ...(stdin?.known ? [] : command.input)];
  const given = [
    // A name, such as a database's, is no statement, and neither is a setting.
    ...values.filter((value) => /^(?![\w.]+=\w)[^]*[\s(/]|^(?:begin|commit|rollback);?$/i.test(value)),
    stdin?.text ?? "",
    ...unread.filter(({ program }) => program === "echo" || program === "printf").map(printed),
  ];

  const isScript = (value: string, at: number) =>
    !/^(?:-o|-L|--(?:output|log-file|tee)\b)/.test(args[at]?.[0] === "-" ? (args[at] ?? "") : (args[at - 1] ?? "")) &&
    (/\.(?:[cp]?sql|js|cypher)$/i.test(value) || args[at - 1] === "-f" || args[at - 1] === "--file");
  const included = /^[ \t]*(?:\\ir?|\\include|\\\.|source|\.read)\s+['"]?([^\n;'"]+)/gim;
  const readers = [...command.input, ...substituted].filter(
    ({ program = "" }) => program === "" || READERS.has(program),
  );
  const paths = [
    ...values.flatMap((value, at) =>
      isScript(value, at) ? pathsOf(command, words[at]?.glob ? words[at] : value) : [],
    ),
    ...given.flatMap((text) => [...text.matchAll(included)].flatMap(([, name = ""]) => pathsOf(command, name.trim()))),
    ...readers.flatMap((reader) => reader.operands().flatMap((word) => pathsOf(reader, word))),
    ...[command, ...readers].flatMap(({ channels }) => {
      const { file, cwds = [] } = channels.stdin ?? {};
      return file?.known ? cwds.flatMap((cwd) => pathsOf({ resolve: () => resolvePath(cwd, file.text) }, file)) : [];
    }),
  ];
  return [...given, ...[...new Set(paths)].map((path) => writtenBy(line, path) ?? startOf(path))];
}

function pathsOf(command: Pick<ShellCommand, "resolve">, word: ShellWord | string): string[] {
  const path = command.resolve(word);
  if (path === undefined) return [];
  return typeof word === "object" && word.glob ? expand(escapeGlob(path).replaceAll("\\*", "*")) : [path];
}

function printed({ args }: ShellCommand): string {
  return args
    .filter((arg) => arg[0] !== "-")
    .join(" ")
    .replaceAll("\\n", "\n");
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
  return writers.map((one) => one.stdin()?.text ?? printed(one)).join("\n");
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
