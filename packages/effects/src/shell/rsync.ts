import { isWindows } from "../paths.ts";
import { list } from "./arguments.ts";
import { readingsOf } from "./readings.ts";
import type { ParsedArguments, ShellCommand, ShellWord } from "./types.ts";

const VALUED =
  "-e -f -T -B -M --rsh --exclude --include --filter --exclude-from --include-from --files-from --chmod --chown --link-dest --compare-dest --copy-dest --temp-dir --rsync-path --password-file --log-file --max-size --min-size --bwlimit --timeout --port --backup-dir --partial-dir";
const SWITCHES = "-a -r -v -z -h -P -q -u -n --archive --recursive --verbose --progress --delete --dry-run";

/** The ways to read `rsync`'s arguments, each with a source and, last, a destination. */
export function rsyncReadings({ words }: ShellCommand): ParsedArguments[] {
  return readingsOf(words, list(VALUED), list(SWITCHES), "last").filter(({ operands }) => operands.length > 1);
}

/** Whether a path of `rsync` or `scp` is on another machine. */
export function isRemote({ text }: ShellWord): boolean {
  if (isWindows && /^[a-z]:/i.test(text)) return false;
  return /^[^/]*:/.test(text.replaceAll(/\$\{[^}]{0,256}\}/g, ""));
}
