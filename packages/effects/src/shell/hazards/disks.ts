import { resolve } from "node:path";
import { list } from "../arguments.ts";
import type { ShellCommand, ShellWord } from "../types.ts";
import { dropStart } from "../word.ts";

const DISK =
  /^\/dev\/(?:(?:[shv]|xv)d(?!err|in|out)[a-z*?[$]|nvme|mmcblk|r?disk|mapper\/|dm-|md|loop|nbd|block\/|zd\d|mtd|a?da\d|root$|vg|\$)/;
const FORMATTERS = /^(?:mkfs(?:\..*)?|newfs(?:_.*)?|mke2fs|mkswap|mkdosfs|mkntfs|blkdiscard|pvcreate)$/;
const PARTITIONERS = /^(?:[sc]?fdisk|[sc]?gdisk|parted)$/;

/** The disk device that a command writes to, if any. */
export function diskWritten(command: ShellCommand): string | undefined {
  const { program = "", redirects, possibleCwds = ["/"] } = command;
  const opened = redirects.flatMap(({ writes, target }) => (writes && target) || []);
  const given = command.hasFlag("--help") ? [] : writtenOperands(command);
  // These programs usually write to a device, so an unknown target is assumed to be one.
  const raw = program === "dd" || program === "wipefs" || FORMATTERS.test(program);
  const isDisk = ({ text }: ShellWord) => possibleCwds.some((cwd) => DISK.test(resolve(cwd, text)));
  const mayBeDisk = ({ parts, known, text }: ShellWord) =>
    !known && (text.startsWith("/dev/") || (raw && parts.every(({ kind }) => kind === "unknown")));
  return (opened.find(isDisk) ?? given.find((word) => isDisk(word) || mayBeDisk(word)))?.text;
}

function writtenOperands(command: ShellCommand): ShellWord[] {
  const { program = "", args, words } = command;
  const operandsUnless = (reads: boolean) => (reads ? [] : command.operands(list("-L -t")));
  const named = (pattern: RegExp) => args.some((arg) => pattern.test(arg));
  if (FORMATTERS.test(program)) return operandsUnless(false);
  if (PARTITIONERS.test(program)) {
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
    case "diskutil":
      return named(/^(?:erase|zero|random|partition|secureErase|reformat)/i)
        ? words.map((word) => (/^disk\d/.test(word.text) ? { ...word, text: `/dev/${word.text}` } : word))
        : [];
    default:
      return [];
  }
}
