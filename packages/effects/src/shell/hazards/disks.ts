import { folded } from "../../paths.ts";
import { resolvePath } from "../../resolve-path.ts";
import { list } from "../arguments.ts";
import { usualName } from "../program-name.ts";
import type { ShellCommand, ShellWord } from "../types.ts";
import { dropStart } from "../word.ts";

const DISK =
  /^\/dev\/(?:(?:[shv]|xv)d(?!err|in|out)[a-z*?[$]|nvme|mmcblk|r?disk|mapper\/|dm-|md|loop|nbd|block\/|zd\d|mtd|a?da\d|root$|vg|\$)|^\/\/\.\/physicaldrive/;
const FORMATTERS = ["mkfs", "newfs", "mke2fs", "mkswap", "mkdosfs", "mkntfs", "blkdiscard", "pvcreate"];
const PARTITIONERS = ["fdisk", "sfdisk", "cfdisk", "gdisk", "sgdisk", "cgdisk", "parted"];

const formats = (program: string) =>
  FORMATTERS.includes(program) || program.startsWith("mkfs.") || program.startsWith("newfs_");

/** The disk device that a command writes to, if any. */
export function diskWritten(command: ShellCommand): string | undefined {
  const { redirects, possibleCwds = ["/"] } = command;
  const program = usualName(command.program);
  if (program === "diskutil" || program === "asr") {
    const erased = volumeErased(command);
    if (erased) return erased;
  }
  const opened = redirects.flatMap(({ writes, target }) => (writes && target) || []);
  const given = command.hasFlag("--help") ? [] : writtenOperands(command);
  // These programs usually write to a device, so an unknown target is assumed to be one.
  const raw = program === "dd" || program === "wipefs" || formats(program);
  const isDisk = ({ text }: ShellWord) => possibleCwds.some((cwd) => DISK.test(folded(resolvePath(cwd, text))));
  const mayBeDisk = ({ parts, known, text }: ShellWord) =>
    !known && (text.startsWith("/dev/") || (raw && parts.every(({ kind }) => kind === "unknown")));
  return (opened.find(isDisk) ?? given.find((word) => isDisk(word) || mayBeDisk(word)))?.text;
}

/** macOS's tools take a disk by its device, its identifier, its UUID or where it is mounted. */
function volumeErased(command: ShellCommand): string | undefined {
  const operands = command.operands().map(({ text }) => text);
  const [verb = "", ...rest] = operands.filter(
    (text) => !/^(?:quiet|ap(?:fs)?|cs|corestorage|ar|appleraid)$/i.test(text),
  );
  const erases = /^(?:erase|zero|random|secureErase|reformat|partition|(?:merge|split)Partition|delete(?!Snapshot))/i;
  if (command.program === "asr" && verb === "restore") return command.parse(["--target"]).values("--target")[0]?.text;
  return erases.test(verb)
    ? (rest.find((text) => /disk\d/.test(text)) ?? rest.at(-1))?.replace(/^disk/, "/dev/disk")
    : undefined;
}

function writtenOperands(command: ShellCommand): ShellWord[] {
  const { args, words } = command;
  const program = usualName(command.program);
  const operandsUnless = (reads: boolean) => (reads ? [] : command.operands(list("-L -t")));
  const named = (pattern: RegExp) => args.some((arg) => pattern.test(arg));
  if (formats(program)) return operandsUnless(false);
  if (PARTITIONERS.includes(program)) {
    const edits = named(/^(?:mk\w+|rm|resizepart|set|--zap.*|-[Zzo]|--clear|--delete)$/);
    const prints = command.hasFlag("-l", "--list", "-p", "--print", "-d", "--dump", "-J") || named(/^print$/);
    return operandsUnless(prints && !edits);
  }
  switch (program) {
    case "dd":
    case "dcfldd":
      return words.filter(({ text }) => text.startsWith("of=")).map((word) => dropStart(word, 3));
    case "tee":
    case "shred":
    case "truncate":
      return operandsUnless(false);
    case "cp":
    case "mv":
    case "install":
      return command.operands().slice(-1);
    case "ddrescue":
      return command.operands().slice(1, 2);
    case "curl":
    case "wget":
    case "pv":
      return command.parse(list("-o -O --output")).values("-o", "-O", "--output");
    case "wipefs":
      return operandsUnless(!command.hasFlag("-a", "--all", "-o", "--offset") || command.hasFlag("-n", "--no-act"));
    case "badblocks":
      return operandsUnless(!command.hasFlag("-w"));
    case "cryptsetup":
    case "nvme":
    case "hdparm":
      return named(/^(?:luksFormat|(?:luksE|e)rase|format|sanitize|--security-erase.*)$/) ? words : [];
    case "gpt":
      return named(/^(?:destroy|create|remove)$/)
        ? words.map((word) => ({ ...word, text: word.text.replace(/^disk/, "/dev/disk") }))
        : [];
    default:
      return [];
  }
}
