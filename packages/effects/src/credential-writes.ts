// The cheap half of looking for credentials. The rules are in credentials.ts, which few calls need to load.
import { dirname, isAbsolute } from "node:path";
import { askGit } from "./ask-git.ts";
import { checkoutRoot, gitFile, realPath } from "./checkout.ts";
import { readFileText } from "./edits/disk.ts";
import { realDisk } from "./file-change.ts";
import { fileChanges, type ToolCall } from "./file-changes.ts";
import type { FileRead } from "./file-read.ts";
import { join, relative } from "./paths.ts";
import { pathMatcher } from "./patterns.ts";
import { resolvePath } from "./resolve-path.ts";
import { isSecretFile } from "./secrets.ts";
import { shellCommands } from "./shell/parse-shell.ts";
import type { ShellCommand } from "./shell/types.ts";
import { inlineOperations } from "./writes/inline-code.ts";
import { placesOf } from "./writes/places.ts";
import { shellChanges } from "./writes/shell-changes.ts";

/** Text that a call puts in a file. */
export interface Addition {
  path: string;
  text: string;
  /** What the file held, so that a credential that was there already can be told from a new one. */
  before: string;
}

/** What each kind starts with or holds. A test checks it against every rule. */
const CLUES =
  /PRIVATE KEY|_authToken=|hooks\.slack\.com|secret_?access_?key|:\/\/[^\s/:]{1,256}:[^\s/@]{1,256}@|(?:A[KS]IA|dapi|(?:xox.|xapp|glpat|sk-ant)-|T3BlbkFJ|(?:SG|hv.)\.|(?:npm|gsk|hf|lin_api|ntn|shp..|gh[pousr]|github_pat|glc|glsa|ops|vc.|dckr_pat|figd|k_live)_)[\w+/.-]{16}/i;
/** Programs whose arguments or stdin end up in what they write. `curl -H … > file` only uses its token. */
const WRITERS = "echo printf cat tee sponge dd sed gsed awk gawk mawk perl jq yq envsubst apply_patch applypatch".split(
  " ",
);

/** False if the text surely holds no credential that `@kit/effects/credentials` knows. */
export function mayHoldCredential(text: string): boolean {
  return CLUES.test(text);
}

/**
 * What a call writes that may hold a credential, to files that git would track. `reads` are the call's, for its copies
 * of secret files. Unless there is a clue, no file is read and git is not asked.
 */
export function credentialWrites(event: ToolCall, reads: readonly FileRead[], projectDir: string): Addition[] {
  const input = (event.tool_input ?? {}) as Record<string, unknown>;
  const given = input.content ?? input.new_string ?? input.new_source ?? input.command;
  const commands = shellCommands(event);
  const additions = reads.flatMap(({ fate, path, to, keysOnly, search }): Addition | [] =>
    fate === "copied" &&
    to &&
    !keysOnly &&
    !search &&
    isSecretFile(path) &&
    !isSecretFile(to) &&
    realDisk(to) !== "folder"
      ? addition(to, readFileText(path) ?? "")
      : [],
  );
  if (commands.length > 0) additions.push(...commands.flatMap(writtenBy));
  else if (typeof given === "string" && mayHoldCredential(given))
    for (const { kind, path, from, content } of fileChanges(event))
      if (kind !== "delete") additions.push(addition(path, content?.() ?? given, from));

  const ignoring = commands.filter(({ channels }) => channels.stdout?.file?.text.endsWith(".gitignore"));
  return additions.filter(
    ({ path, text }) => mayHoldCredential(text) && wouldTrack(realPath(path), projectDir, ignoring),
  );
}

const addition = (path: string, text: string, from = path): Addition => ({
  path,
  text,
  before: readFileText(from) ?? "",
});
const textOf = (command: ShellCommand) =>
  [...command.args, command.stdin()?.text ?? ""].join("\n").replaceAll("\\n", "\n");

function writtenBy(command: ShellCommand): Addition[] {
  const { program = "", channels, cwd } = command;
  const byCode = inlineOperations(command).flatMap((one) => (one.does === "write" ? one.words : []));
  if (byCode.length === 0 && !WRITERS.includes(program)) return [];
  const text = textOf(command);
  if (!mayHoldCredential(text)) return [];
  if (byCode.length > 0) return byCode.map((name) => addition(resolvePath(cwd ?? "", name.text), text));
  const { file, cwds } = channels.stdout ?? {};
  const changes = shellChanges([command], realDisk, false).filter(({ kind }) => kind !== "delete");
  return [...changes, ...(file ? placesOf(file, cwds) : [])].flatMap((place) =>
    place.unknown
      ? []
      : addition(place.path, ("content" in place && (place.content as () => string | undefined)()) || text),
  );
}

/** `ignoring` are the line's commands that add to a `.gitignore`. */
function wouldTrack(path: string, projectDir: string, ignoring: readonly ShellCommand[]): boolean {
  const repository = checkoutRoot(dirname(path));
  const root = repository ?? realPath(projectDir);
  const name = relative(root, path);
  if (
    /^\.\.\/|(?:^|\/)\.git\//.test(name) ||
    isAbsolute(name) ||
    pathMatcher(ignoring.flatMap((one) => textOf(one).split("\n")))(name)
  )
    return false;
  if (repository) return askGit(root, "check-ignore", "--", name) === undefined;
  // A project that is no repository yet will be one.
  return !isSecretFile(path) && !pathMatcher(gitFile(join(root, ".gitignore")).split(/\r?\n/))(name);
}
