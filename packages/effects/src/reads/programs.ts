import { list } from "../shell/arguments.ts";
import { codeOf } from "../shell/code.ts";
import { remoteCommands } from "../shell/inner-commands.ts";
import { usualName } from "../shell/program-name.ts";
import type { ShellCommand, ShellWord } from "../shell/types.ts";
import { dropStart, toWord } from "../shell/word.ts";
import { operationsOf } from "../writes/programs.ts";
import { tar, unzip, zip } from "./archives.ts";
import { git } from "./git.ts";
import { inlineCode } from "./inline-code.ts";
import { type Intake, orStdin, outputTo, type Reader, stdin, textsOf } from "./intake.ts";
import { awkShowsKeys, jqShowsShape, sedShowsKeys } from "./keys-only.ts";
import { cloud, curl, gh, httpie, remoteCopy, sftp, socket, ssh, wget } from "./network.ts";
import { revealed } from "./revealers.ts";
import { grep, ripgrep } from "./searches.ts";
import { unlisted } from "./unlisted.ts";

/** Programs that pass their files, or else stdin, on to stdout. Each has its flags that take a value. */
const FILTERS: Record<string, string> = {
  "cat tac rev more less most zcat gzcat bzcat xzcat zless col colordiff sdiff comm vi vim nvim view nano pygmentize highlight glow":
    "",
  "head tail": "-n -c --lines --bytes",
  "bat batcat": "-l -r -H --language --line-range --style --theme",
  "nl fold fmt pr expand unexpand column paste join strings": "-w -d",
  "od hexdump hd xxd": "-A -j -N -n -l",
  "base32 basenc uuencode uniq": "-w -f",
};
/** They take in files and show nothing of them. */
const DIGESTS = "wc cksum sum md5 md5sum shasum sha1sum sha256sum sha512sum b2sum cmp file ssh-add ssh-keygen";
/** They read no file's content. */
const BLIND = `ls tree stat du df test [ cd pushd popd pwd mkdir rmdir rm unlink shred touch truncate chmod chown chgrp find fd realpath readlink basename dirname which type true false : exit return sleep unset mktemp kill date`;
/** Sed's `r file`, and awk's `getline < "file"`. */
const READ_BY_SCRIPT = /(?:^|[\s;{\d$/])[rR] *([^\s;}]{1,256})$|\bgetline\b[^<;]{0,40}<\s*"([^"]+)"/gm;

const prints = (files: readonly ShellWord[], keysOnly = false): Intake[] => [
  { files: orStdin(files), goes: "stdout", keysOnly },
];

/** Its first operand is a script, unless one of `scriptFlags` gives that. */
function scripted(
  scriptFlags: string,
  valued: string,
  showsKeys: (script: string, command: ShellCommand) => boolean,
): Reader {
  return (command) => {
    const edited = operationsOf(command).flatMap((operation) => ("words" in operation ? operation.words : []));
    if (edited.length > 0) return [{ files: edited, goes: "used" }];
    const parsed = command.parse(list(`${scriptFlags} ${valued}`));
    const given = parsed.values(...list(scriptFlags));
    const script = textsOf(given.length > 0 ? given : parsed.operands.slice(0, 1)).join("\n");
    const named = [...script.matchAll(READ_BY_SCRIPT)];
    return [
      ...prints(parsed.operands.slice(given.length > 0 ? 0 : 1), showsKeys(script, command)),
      { files: named.map(([, bySed, byAwk]) => toWord(bySed ?? byAwk ?? "")), goes: "stdout", ifExists: true },
    ];
  };
}

const copies: Reader = (command) =>
  operationsOf(command).flatMap((operation): Intake[] => {
    if (!("sources" in operation)) return [];
    const { sources, target, into } = operation;
    const isDeep = command.program !== "cp" || command.hasFlag("-r", "-R", "-a", "--recursive", "--archive");
    return [{ files: sources, goes: { target, into, as: "same" }, folder: isDeep ? {} : undefined }];
  });

/** A filter that can name its output, and perhaps its input, by an option. */
function converts(inputFlags: string, valued: string): Reader {
  return (command) => {
    const parsed = command.parse(list(`-o --output ${inputFlags} ${valued}`));
    const files = orStdin([...parsed.operands, ...parsed.values(...list(inputFlags))]);
    return [{ files, goes: outputTo(parsed.values("-o", "--output")[0]) }];
  };
}

const after = ({ words }: ShellCommand, start: string) =>
  words.filter(({ text }) => text.startsWith(start)).map((word) => dropStart(word, start.length));
const following = ({ words, args }: ShellCommand, flag: string) => words.filter((_, at) => args[at - 1] === flag);

function buildTable(): Map<string, Reader> {
  const readers: Record<string, Reader> = {
    [BLIND]: () => [],
    [DIGESTS]: (command) => [{ files: orStdin(command.operands()), goes: "used", ifExists: true }],
    "echo printf"({ words, wrappers }) {
      const isFed = wrappers.includes("xargs") && words.some(({ known }) => !known);
      return [{ files: isFed ? stdin() : [], texts: words, goes: "stdout" }];
    },
    "export declare typeset eval": ({ words }) => [{ files: [], texts: words, goes: "environment" }],
    "source .": (command) => [{ files: command.operands().slice(0, 1), goes: "environment" }],
    "tr envsubst": () => prints([]),
    "tee sponge": (command) => [
      ...command.operands().map((target) => ({ files: stdin(), goes: outputTo(target) })),
      ...(command.program === "tee" ? prints([]) : []),
    ],
    cut(command) {
      const parsed = command.parse(list("-d -f -b -c --delimiter --fields"));
      const [delimiter, fields] = [parsed.values("-d", "--delimiter")[0], parsed.values("-f", "--fields")[0]];
      return prints(parsed.operands, delimiter?.text === "=" && fields?.text === "1" && !parsed.has("--complement"));
    },
    sed: scripted("-e -f --expression --file", "-l", sedShowsKeys),
    "awk gawk mawk": scripted("-f --file", "-F -v", awkShowsKeys),
    "jq yq"(command) {
      const intakes = scripted("-f --from-file", "--indent", () => false)(command);
      return jqShowsShape(command) ? intakes.map((intake) => ({ ...intake, goes: "used" })) : intakes;
    },
    diff: (command) => [
      {
        files: command.operands(list("-U -x -I --exclude --label")),
        goes: command.hasFlag("-q", "--brief") ? "used" : "stdout",
        folder: command.hasFlag("-r", "--recursive") ? {} : { depth: 1 },
      },
    ],
    "sort shuf iconv": converts("--input", "-k -t -S -T -f"),
    base64: converts("-i --input", "-w -b"),
    dd: (command) => [{ files: orStdin(after(command, "if=")), goes: outputTo(after(command, "of=")[0]) }],
    openssl(command) {
      // The other subcommands sign, verify or show what is public.
      const shows = /^(?:enc|base64|rsa|ec|pkey|pkcs8|pkcs12|aes-.*)$/.test(command.args[0] ?? "");
      const isQuiet =
        command.args.includes("-pubout") || (command.args.includes("-noout") && !command.args.includes("-text"));
      const goes = shows && !isQuiet ? outputTo(following(command, "-out")[0]) : "used";
      return [{ files: orStdin(following(command, "-in")), goes }];
    },
    "gzip gunzip bzip2 xz zstd"(command) {
      const files = command.operands();
      if (files.length === 0 || command.hasFlag("-c", "--stdout")) return prints(files);
      const ending = { gzip: ".gz", bzip2: ".bz2", xz: ".xz", zstd: ".zst" }[command.program ?? ""] ?? "";
      return files.map((file) => ({ files: [file], goes: outputTo({ ...file, text: file.text + ending }) }));
    },
    "cp mv ln install": copies,
    "grep egrep fgrep zgrep": grep,
    "rg ag ack": ripgrep,
    "scp rsync rclone": remoteCopy,
    "nc ncat netcat socat telnet mail sendmail": socket,
    "http https xh": httpie,
    "aws gsutil gcloud az": (command) => cloud(command) ?? unlisted(command),
    "bun deno tsx ts-node"(command) {
      const [text] = ["-e", "--eval", "-p", "--print", "eval"].flatMap((flag) => following(command, flag));
      return [...(text ? inlineCode(command, { text }) : []), ...unlisted(command)];
    },
    gh: (command) => gh(command) ?? unlisted(command),
    curl,
    git,
    sftp,
    ssh,
    tar,
    unzip,
    wget,
    zip,
  };
  for (const [names, valued] of Object.entries(FILTERS))
    readers[names] = (command) => prints(command.operands(list(valued)));
  return new Map(
    Object.entries(readers).flatMap(([names, reader]) => list(names).map((name) => [name, reader] as const)),
  );
}

let table: Map<string, Reader> | undefined;

export function intakesOf(command: ShellCommand): Intake[] {
  return [...ownIntakes(command), ...remoteCommands(command).flatMap(printedRemotely)];
}

/** A file in a container or on another machine cannot be looked at, so only its name counts. */
function printedRemotely(command: ShellCommand): Intake[] {
  if (command.channels.stdout) return [];
  return ownIntakes(command).flatMap(({ files, goes, keysOnly }) => {
    const named = files.filter(({ known, text }) => known && text !== "-");
    return goes === "stdout" && !keysOnly ? { files: named, goes } : [];
  });
}

function ownIntakes(command: ShellCommand): Intake[] {
  const { program, args } = command;
  // With no program, only `$(<file)` reads.
  if (program === "") return command.channels.stdout && !command.channels.stdout.file ? prints([]) : [];
  if (args[0] === "--help" || args[0] === "--version") return [];
  // In `env $(cat file) program`, the first word may as well be variables.
  if (!program && command.wrappers.at(-1) === "env")
    return [{ files: [], texts: [command.name], goes: "environment" }, ...unlisted(command)];
  const shown = revealed(command);
  if (shown) return [{ files: shown, goes: "stdout" }];
  const reader = (table ??= buildTable()).get(usualName(program));
  if (reader) return reader(command);
  const code = codeOf(command);
  // The commands of a shell's script are listed by themselves.
  if (code && code.runs !== "other" && code.file !== command.name)
    return code.text ? [] : [{ files: code.file ? [code.file] : [], goes: "used" }];
  return [...(code?.runs === "other" ? inlineCode(command, code) : []), ...unlisted(command)];
}
