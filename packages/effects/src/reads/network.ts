import { list } from "../shell/arguments.ts";
import { SSH_OPTIONS } from "../shell/inner-commands.ts";
import { globalOptions } from "../shell/match.ts";
import type { ShellCommand, ShellWord } from "../shell/types.ts";
import { dropStart, toWord } from "../shell/word.ts";
import { type Intake, orStdin, stdin, textsOf } from "./intake.ts";

const CURL_DATA = "-d -F --data --data-binary --data-ascii --data-urlencode --json --form";
const CURL_USED = "-E -K --cert --key --cacert --config --netrc-file";
const CURL_OTHER = "-H -X -u -A -b -c -e -w -x -o -m --header --request --user --output --oauth2-bearer";

/** What follows the start that `marker` matches, in the words that have one. */
function marked(words: readonly ShellWord[], marker: RegExp): ShellWord[] {
  return words.flatMap((word) => {
    const start = marker.exec(word.text)?.[0];
    return start === undefined ? [] : dropStart(word, start.length);
  });
}

/** A credential in a header is used for what it is for, so only the body and the address count as sent. */
export function curl(command: ShellCommand): Intake[] {
  const parsed = command.parse(list(`${CURL_DATA} ${CURL_USED} ${CURL_OTHER} -T --upload-file --data-raw`));
  const data = parsed.values(...list(CURL_DATA));
  const named = [...marked(data, /^[\w.-]*@/), ...marked(parsed.values("-F", "--form"), /^[^=]*=[@<]/)];
  // A form's file may be followed by `;type=…`.
  const files = named.map((word) => ({ ...word, text: word.text.replace(/;.*/s, "") }));
  return [
    {
      files: [...files, ...parsed.values("-T", "--upload-file")],
      texts: [...data, ...parsed.values("--data-raw"), ...parsed.operands],
      goes: "sent",
    },
    { files: marked(parsed.operands, /^file:\/\//), goes: "stdout" },
    { files: parsed.values(...list(CURL_USED)), goes: "used", ifExists: true },
  ];
}

export function wget(command: ShellCommand): Intake[] {
  const parsed = command.parse(list("--post-file --body-file --post-data --body-data --header"));
  return [
    {
      files: parsed.values("--post-file", "--body-file"),
      texts: parsed.values("--post-data", "--body-data"),
      goes: "sent",
    },
  ];
}

export function httpie({ words }: ShellCommand): Intake[] {
  return [{ files: [...marked(words, /^[\w.-]*(?::?=)?@/), ...stdin()], goes: "sent" }];
}

export function socket(command: ShellCommand): Intake[] {
  return [{ files: [...stdin(), ...marked(command.words, /^(?:file|open):/i)], goes: "sent" }];
}

export function ssh(command: ShellCommand): Intake[] {
  const parsed = command.parse(list(SSH_OPTIONS));
  return [
    { files: parsed.values("-i", "-F"), goes: "used", ifExists: true },
    { files: stdin(), texts: parsed.operands, goes: "sent" },
  ];
}

/** Its commands come on stdin. */
export function sftp(command: ShellCommand): Intake[] {
  const puts = [...(command.stdin()?.text ?? "").matchAll(/^\s*m?put\s+(?:-\w+\s+)*(\S+)/gm)];
  return [{ files: puts.map(([, name = ""]) => toWord(name)), goes: "sent" }];
}

const isRemote = ({ text }: ShellWord) => /^[^/]+:/.test(text) && !/^[a-z]:\\/i.test(text);

/** The last operand is where the others go. */
function transfer(operands: readonly ShellWord[], folder: Intake["folder"]): Intake[] {
  const target = operands.at(-1);
  if (!target) return [];
  const files = operands.slice(0, -1).filter((word) => !isRemote(word));
  // An address in a variable is more likely than a local folder.
  const isAway = isRemote(target) || target.parts[0]?.kind === "unknown";
  return [{ files, folder, goes: isAway ? "sent" : { target, as: "same" } }];
}

export function remoteCopy(command: ShellCommand): Intake[] {
  const { program } = command;
  const valued =
    program === "scp" ? "-i -F -o -P -J -c -l -S" : "-e -f --rsh --exclude --include --filter --exclude-from";
  const parsed = command.parse(list(valued));
  if (program !== "scp" && parsed.has("-n", "--dry-run")) return [];
  const isDeep = program === "rclone" || parsed.has("-r", "-a", "--recursive", "--archive");
  const globs = textsOf(parsed.values("--exclude")).map((pattern) => `!${pattern}`);
  const skipsIgnored = command.args.some((arg) => arg.endsWith(".gitignore"));
  return [
    { files: program === "scp" ? parsed.values("-i", "-F") : [], goes: "used" },
    ...transfer(parsed.operands.slice(program === "rclone" ? 1 : 0), isDeep ? { globs, skipsIgnored } : undefined),
  ];
}

/** Uploads to a bucket. Undefined for any other command of these programs. */
export function cloud(command: ShellCommand): Intake[] | undefined {
  const own = "--exclude --include --acl --content-type --cache-control --storage-class --body -f --file -s --source";
  const parsed = command.parse([...globalOptions(command.program), ...list(own)]);
  const words = textsOf(parsed.operands);
  if (parsed.has("--dryrun", "--dry-run")) return [];
  if (words.some((word) => /^(?:put-object|upload(?:-batch)?)$/.test(word)))
    return [{ files: parsed.values("--body", "-f", "--file", "-s", "--source"), goes: "sent", folder: {} }];
  const at = words.slice(0, 2).findIndex((word) => ["cp", "mv", "sync", "rsync"].includes(word));
  if (at < 0) return undefined;
  const isDeep = words[at]?.endsWith("sync") || parsed.has("-r", "-R", "--recursive");
  const globs = parsed.has("--include") ? [] : textsOf(parsed.values("--exclude")).map((pattern) => `!${pattern}`);
  return transfer(parsed.operands.slice(at + 1), isDeep ? { globs } : undefined);
}

/** Undefined for what publishes nothing. `gh secret set` stores a secret where it belongs. */
export function gh(command: ShellCommand): Intake[] | undefined {
  const parsed = command.parse(
    list(
      "-R -d -f -F -b -t -n -X -H --repo --desc --filename --body --body-file --notes --notes-file --title --field --raw-field --input",
    ),
  );
  const [group, verb] = textsOf(parsed.operands);
  const rest = parsed.operands.slice(2);
  const texts = parsed.values("-b", "-f", "-F", "-n", "--body", "--notes", "--field", "--raw-field");
  if (group === "gist" && (verb === "create" || verb === "new")) return [{ files: orStdin(rest), goes: "sent" }];
  if (group === "api")
    return [{ files: [...marked(texts, /^[^=]*=@/), ...parsed.values("--input")], texts, goes: "sent" }];
  if (group === "secret" || group === "auth") return [{ files: [...parsed.values("-f"), ...stdin()], goes: "used" }];
  if (group !== "issue" && group !== "pr" && group !== "release") return undefined;
  const assets = group === "release" && (verb === "create" || verb === "upload") ? rest.slice(1) : [];
  return [{ files: [...assets, ...parsed.values("-F", "--body-file", "--notes-file")], texts, goes: "sent" }];
}
