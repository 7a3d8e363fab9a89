// The files that less common programs write, each told from its arguments.
import { list, parseArguments } from "../shell/arguments.ts";
import { downloadedFiles } from "../shell/hazards/downloads.ts";
import type { ShellCommand, ShellWord } from "../shell/types.ts";
import { literal, toWord } from "../shell/word.ts";

type Outputs = (command: ShellCommand) => ShellWord[];

/** The values of flags that are whole words, whether they have one dash or two. */
const after =
  (flags: string): Outputs =>
  ({ words, args }) =>
    words.filter((_, at) => list(flags).includes(args[at - 1] ?? ""));

const output: Outputs = (command) => command.parse(list("-o --output")).values("-o", "--output");

const operands =
  (valued: string, from: number, to?: number): Outputs =>
  (command) =>
    command.operands(list(valued)).slice(from, to);

const given =
  (flags: string, outputs: Outputs, otherwise: Outputs = () => []): Outputs =>
  (command) =>
    command.hasFlag(...list(flags)) ? outputs(command) : otherwise(command);

const unless = (flags: string, outputs: Outputs): Outputs => given(flags, () => [], outputs);

const compressor = unless("-c -k -l -t --stdout --keep --list --test", operands("-S -T", 0));
const editor = unless("-R -M", (command) =>
  command.operands(list("-c -u -S --cmd")).filter(({ text }) => text[0] !== "+"),
);

const awk: Outputs = (command) => {
  const flags = command.parse(list("-F -v -f -i -e --include --file"));
  const program = flags.has("-f", "--file") ? undefined : flags.operands[0];
  const files = flags.operands.slice(program ? 1 : 0);
  const printed = [
    ...(program?.text ?? "").matchAll(/\bprintf?\b(?:"[^"]*"|[^;}">])*>>?\s*"([^"]+)"(?=\s*(?:[;}\n]|$))/g),
  ];
  const inPlace = flags.values("-i", "--include").some(({ text }) => text.startsWith("inplace"));
  return [...printed.map(([, file = ""]) => toWord(file)), ...(inPlace ? files : [])];
};

const tar: Outputs = (command) => {
  // Its first word is flags, with or without a dash.
  const [first = ""] = command.args;
  const words = [toWord(first.replace(/^(?!-)/, "-")), ...command.words.slice(1)];
  const flags = parseArguments(words, list("-f -C -T -X --file --directory --exclude"));
  if (flags.has("-c", "-r", "-u", "--create")) return flags.values("-f", "--file");
  if (!flags.has("-x", "--extract") || flags.has("-O", "-k", "--to-stdout")) return [];
  return inFolder(flags.values("-C", "--directory")[0], flags.operands);
};

function inFolder(folder: ShellWord | undefined, names: ShellWord[]): ShellWord[] {
  return folder ? names.map(({ parts }) => toWord([...folder.parts, literal("/"), ...parts])) : names;
}

const OUTPUTS: Record<string, Outputs> = {
  awk,
  mawk: awk,
  tar,
  unzip: unless("-l -p -c -t -n -x", (command) => inFolder(after("-d")(command)[0], operands("-d -P", 1)(command))),
  gzip: compressor,
  bzip2: compressor,
  xz: compressor,
  ed: operands("-p", 0),
  ex: editor,
  vi: editor,
  vim: editor,
  nvim: editor,
  patch: unless("--dry-run", given("-o --output", output, operands("-p -i -d -r -F -B -z --input", 0, 1))),
  sd: unless("-p --preview", operands("-f -n", 2)),
  yq: given("-i --inplace", (command) => command.operands(list("-o -p -I")).slice(-1)),
  sops: given("-i --in-place", (command) => command.operands().slice(-1), after("--output")),
  dos2unix: unless("-i", given("-n", operands("", 1), operands("", 0))),
  unix2dos: unless("-i", given("-n", operands("", 1), operands("", 0))),
  uniq: operands("-f -s -w", 1),
  xxd: operands("-c -g -l -s -o -n", 1),
  base64: output,
  iconv: output,
  shuf: output,
  gpg: output,
  age: output,
  openssl: after("-out -keyout"),
  "ssh-keygen": unless("-l -y -e -F -B -L -Y", after("-f")),
  vercel(command) {
    const [group, verb, file = toWord(".env.local")] = command.operands(list("--environment --git-branch -t --token"));
    return group?.text === "env" && verb?.text === "pull" ? [file] : [];
  },
  find: after("-fprint -fprint0 -fprintf -fls"),
  curl: unless("--output-dir", given("-O --remote-name", downloadedFiles)),
  wget: unless("-O -P --output-document --directory-prefix --spider", (command) =>
    downloadedFiles(command).filter(({ text }) =>
      command.args.some((arg) => arg.includes("://") && arg.endsWith(text)),
    ),
  ),
};

/** Only what a line spells out counts, since these programs' other flags are not known. */
export function outputsOf(program: string, command: ShellCommand): ShellWord[] {
  const words = Object.hasOwn(OUTPUTS, program) ? (OUTPUTS[program]?.(command) ?? []) : [];
  return words.filter(({ text, known, found }) => text !== "-" && (found || (known && !/[$`]/.test(text))));
}

/** The files that a sed script's `w` and `W` commands, and the `w` flag of `s`, write. */
export function sedOutputs(command: ShellCommand): ShellWord[] {
  const flags = command.parse(list("-e -f -l --expression --file"));
  const operand = flags.operands.filter(({ text }) => text !== "").slice(0, 1);
  const scripts = flags.has("-e", "-f", "--expression", "--file") ? flags.values("-e", "--expression") : operand;
  // Each alternative but the last takes in text within which a `w` is no command.
  const token =
    /[sy]([^\w\s\\])(?:\\.|(?!\1)[^\\\n])*\1(?:\\[^]|(?!\1)[^\\\n])*\1[gpiImMe\d]*|\/(?:\\.|[^/\\\n])*\/[IM]*|[aicrR#](?:\\\n|.)*|[:btT][^;\n]*|[wW][ \t]*(.+)/g;
  return scripts.flatMap(({ text }) => [...text.matchAll(token)].flatMap(([, , file]) => (file ? toWord(file) : [])));
}
