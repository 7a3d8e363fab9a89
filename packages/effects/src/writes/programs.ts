import { realDisk } from "../file-change.ts";
import { list, parseArguments } from "../shell/arguments.ts";
import { findActions } from "../shell/find.ts";
import { usualName } from "../shell/program-name.ts";
import { isRemote, rsyncReadings } from "../shell/rsync.ts";
import type { Arguments, ParsedArguments, ShellCommand, ShellWord } from "../shell/types.ts";
import { dropStart, literal, toWord } from "../shell/word.ts";
import { outputsOf, sedOutputs } from "./outputs.ts";

/** What a program does to the paths in its arguments, before they are resolved. */
export type Operation =
  | {
      does: "write" | "delete";
      words: readonly ShellWord[];
      recursive?: boolean;
      /** Which files of a folder it affects, if not all. */
      picks?: ((path: string) => boolean) | undefined;
      /** The folder itself stays. */
      onlyPicked?: boolean;
    }
  | {
      does: "copy" | "move";
      sources: readonly ShellWord[];
      target: ShellWord;
      /** Whether the target is a folder to put the sources in. Unset if that depends on the disk. */
      into?: boolean;
      /** It leaves a file that exists as it is. */
      keeps?: boolean;
    };

type Reader = (command: ShellCommand) => Operation[];

const writes = (words: readonly ShellWord[]): Operation[] => [{ does: "write", words }];

function operandsAreWritten(valued: string): Reader {
  return (command) => writes(command.operands(list(valued)));
}

function flagNamesOutput(flags: string, valued: string): Reader {
  return (command) => {
    const outputs = command.parse(list(`${flags} ${valued}`)).values(...list(flags));
    return writes(outputs.filter(({ text }) => text !== "-"));
  };
}

const removes: Reader = (command) => [
  { does: "delete", words: command.operands(), recursive: command.hasFlag("-r", "-R", "--recursive") },
];

export function transfer(
  does: "copy" | "move",
  parsed: ParsedArguments,
  folderFlags: string[] = list("-t --target-directory"),
): Operation[] {
  const [folder] = parsed.values(...folderFlags);
  if (folder) return [{ does, sources: parsed.operands, target: folder, into: true }];
  const [target, sources] = [parsed.operands.at(-1), parsed.operands.slice(0, -1)];
  if (!target || sources.length === 0) return [];
  const into = sources.length > 1 || /(?:^|\/)\.{0,2}$/.test(target.text) || undefined;
  const isExactTarget = folderFlags.length > 0 && parsed.has("-T", "--no-target-directory");
  return [{ does, sources, target, into: isExactTarget ? false : into }];
}

const TRANSFER = "-t --target-directory -S --suffix --sparse --no-preserve";

const keeping = (keeps: boolean, operations: Operation[]): Operation[] =>
  keeps ? operations.map((operation) => ({ ...operation, keeps })) : operations;

function copiesOrMoves(does: "copy" | "move"): Reader {
  return (command) => {
    const parsed = command.parse(list(TRANSFER));
    const keeps =
      parsed.has("-n", "--no-clobber") || parsed.values("--update").some(({ text }) => text.startsWith("none"));
    return keeping(keeps && !parsed.has("-f", "--force", "-i"), transfer(does, parsed));
  };
}

/** For programs that copy what a folder holds rather than the folder, when `holds` says so of its spelling. */
function copiesContents(parsed: ParsedArguments, holds: (source: ShellWord) => boolean): Operation[] {
  const target = parsed.operands.at(-1);
  if (!target || isRemote(target)) return [];
  const sources = parsed.operands.slice(0, -1).map((source) => {
    if (isRemote(source)) return toWord(`/remote/${source.text.split(/[:/]/).at(-1)}`);
    return holds(source) ? toWord([...source.parts, literal("/.")]) : source;
  });
  return transfer("copy", { ...parsed, operands: [...sources, target] }, []);
}

const rsync: Reader = (command) =>
  rsyncReadings(command).flatMap((parsed) => {
    // Its filters are a language of their own.
    if (parsed.has("-n", "--dry-run", "-f", "--filter", "--exclude", "--exclude-from", "--files-from")) return [];
    return keeping(
      parsed.has("--ignore-existing"),
      copiesContents(parsed, ({ text }) => text.endsWith("/")),
    );
  });

/** For `sed` and `perl`, whose `-i` takes its suffix only in the same word. */
function editsInPlace(scriptFlags: string, cluster: RegExp, valued: string): Reader {
  return (command) => {
    const at = command.args.findIndex((arg) => cluster.test(arg));
    if (at < 0 && !command.hasFlag("--in-place")) return [];
    const words = command.words.map((word, index) =>
      index === at ? toWord(cluster.exec(word.text)?.[0] ?? "") : word,
    );
    // macOS's sed takes the suffix as a word of its own.
    const { args } = command;
    const hasSuffix = args[at] === "-i" && /^(?:|\.\w+)$/.test(args[at + 1] ?? "-") && args.length > at + 3;
    const parsed = parseArguments(hasSuffix ? words.toSpliced(at + 1, 1) : words, list(`${scriptFlags} ${valued}`));
    return writes(parsed.operands.slice(parsed.has(...list(scriptFlags)) ? 0 : 1));
  };
}

const sed = editsInPlace("-e -f --expression --file", /^-[nErsuz]*[iI]/, "-l --line-length");

const PROGRAMS: Record<string, Reader> = {
  rm: removes,
  unlink: removes,
  rimraf: (command) => [{ does: "delete", words: command.operands(), recursive: true }],
  trash: (command) => [{ does: "delete", words: command.operands(), recursive: true }],
  shred(command) {
    const words = command.operands(list("-n -s --iterations --size"));
    return [{ does: command.hasFlag("-u", "--remove") ? "delete" : "write", words }];
  },
  find: (command) =>
    findActions(command)
      .filter(({ action }) => action === "-delete")
      .map(({ found }) => ({ does: "delete", words: [toWord([{ kind: "unknown", text: "{}", found }])] })),
  tee: operandsAreWritten(""),
  sponge: operandsAreWritten(""),
  touch: operandsAreWritten("-d -r -t --date --reference"),
  truncate: operandsAreWritten("-s -r --size --reference"),
  dd: (command) => writes(command.words.filter(({ text }) => text.startsWith("of=")).map((word) => dropStart(word, 3))),
  sed: (command) => [...sed(command), ...writes(sedOutputs(command))],
  ruby: editsInPlace("-e", /^-[pnlaw]*i/, "-I -r"),
  perl: editsInPlace("-e -E", /^-[pnlawW\d]*i/, "-I -M"),
  sort: flagNamesOutput("-o --output", "-k -t -S -T"),
  curl: flagNamesOutput("-o --output", "-H -X -d -u -A -F -b -c -e -w -T -x"),
  wget: flagNamesOutput("-O --output-document", "-P -U -o -e -i"),
  mv: copiesOrMoves("move"),
  cp: copiesOrMoves("copy"),
  rsync,
  scp: (command) => copiesContents(command.parse(list("-i -o -P -F -J -l -c -S")), () => false),
  ditto: (command) =>
    command.hasFlag("-x")
      ? []
      : copiesContents(
          command.parse(list("--arch --bom")),
          (source) => realDisk(command.resolve(source) ?? "") === "folder",
        ),
  install: (command) =>
    command.hasFlag("-d", "--directory")
      ? []
      : transfer("copy", command.parse(list(`${TRANSFER} -m -o -g --mode --owner --group`))),
  ln(command) {
    const parsed = command.parse(list(TRANSFER));
    const operands = parsed.operands.length === 1 ? [...parsed.operands, toWord(".")] : parsed.operands;
    return keeping(!parsed.has("-f", "--force", "-b", "-i"), transfer("copy", { ...parsed, operands }));
  },
};

export function operationsOf(command: ShellCommand): Operation[] {
  if (asksForHelp(command)) return [];
  const program = usualName(command.program);
  const operations = Object.hasOwn(PROGRAMS, program) ? (PROGRAMS[program]?.(command) ?? []) : [];
  const outputs = outputsOf(program, command);
  return outputs.length > 0 ? [...operations, ...writes(outputs)] : operations;
}

export function asksForHelp({ args }: Arguments): boolean {
  return args[0] === "--help" || args[0] === "--version";
}
