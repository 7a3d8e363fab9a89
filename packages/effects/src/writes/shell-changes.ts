import { basename, posix } from "node:path";
import { patchChanges } from "../edits/tools.ts";
import type { Disk, FileChange } from "../file-change.ts";
import { join } from "../paths.ts";
import { gitCommand } from "../shell/git.ts";
import type { ShellCommand, ShellWord } from "../shell/types.ts";
import { gitOperationsOf } from "./git-operations.ts";
import { inlineOperations } from "./inline-code.ts";
import { escapeGlob, listedPlacesOf, type Place, placesOf } from "./places.ts";
import { type Operation, operationsOf } from "./programs.ts";

/** The folders that a command may run in. Undefined if unknown. */
type Cwds = ShellCommand["possibleCwds"];

/** What some commands of one shell line change, in order. `done` says that they have run, and `disk` shows the result. */
export function shellChanges(commands: readonly ShellCommand[], disk: Disk, done: boolean): FileChange[] {
  // A later command meets the files and folders that an earlier one made or removed.
  const made = new Map<string, ReturnType<Disk>>();
  const look: Disk = (path) => (made.has(path) ? made.get(path) : disk(path));
  const changes: FileChange[] = [];

  for (const command of commands) {
    const { newWorktrees } = command;
    const cwds = command.cwd ? [command.cwd] : command.possibleCwds;
    for (const change of commandChanges(command, cwds, look, done)) {
      if (change.path.startsWith("/dev/") && !change.path.startsWith("/dev/shm/")) continue;
      if (!done && change.path === command.ifAbsent && look(change.path) === "file") continue;
      changes.push(newWorktrees ? { ...change, newWorktrees } : change);
      if (change.glob || change.unknown || change.found) continue;
      if (change.kind === "move" && change.from) made.set(change.from, undefined);
      made.set(change.path, change.kind === "delete" ? undefined : change.folder ? "folder" : "file");
    }
    if (command.program === "mkdir") {
      for (const word of command.operands(["-m", "--mode"]))
        for (const { path } of placesOf(word, cwds)) made.set(path, "folder");
    }
  }
  return changes;
}

function commandChanges(command: ShellCommand, cwds: Cwds, look: Disk, done: boolean): FileChange[] {
  const outputs = command.redirects.flatMap(({ writes, target }) => (writes && target ? [target] : []));
  const redirected = outputs.flatMap((word) => placesOf(word, cwds)).map((place) => written(place, look));

  if (command.program === "apply_patch" || command.program === "applypatch") {
    const patch = command.redirects.find(({ heredoc }) => heredoc)?.heredoc ?? command.words[0];
    return [...redirected, ...(patch ? (cwds ?? []).flatMap((cwd) => patchChanges(patch.text, cwd, done)) : [])];
  }
  const git = gitCommand(command);
  const from = git?.globals.has("-C") ? (git.cwd ? [git.cwd] : undefined) : cwds;
  // What code is about to write is a guess for guards. What it has written is known only by looking.
  const operations = git
    ? gitOperationsOf(git)
    : [...operationsOf(command), ...(done ? [] : inlineOperations(command))];
  return [...redirected, ...operations.flatMap((operation) => changesOf(operation, from, look, done))];
}

function written(place: Place, look: Disk): FileChange {
  const there = place.glob || place.unknown ? "file" : look(place.path);
  return { kind: there ? "edit" : "create", ...place, ...(there === "folder" && { folder: true }) };
}

function changesOf(operation: Operation, cwds: Cwds, look: Disk, done: boolean): FileChange[] {
  // Once the command has run, the disk no longer shows which files a program chose.
  const places = (word: ShellWord): Place[] =>
    done ? placesOf(word, cwds).map(({ found: _found, ...place }) => place) : listedPlacesOf(word, cwds);
  if ("sources" in operation) {
    const withoutOverwriting = (change: FileChange): FileChange | [] => {
      if (change.kind === "delete" || change.unknown) return change;
      if (change.source) return { ...change, keepsExisting: true };
      return look(change.path) ? [] : change;
    };
    const targets = places(operation.target);
    return operation.sources.flatMap((word) =>
      places(word).flatMap((source) => {
        // `cp -r a/. b` copies what is in the folder, not the folder.
        const into = /(?:^|\/)\.$/.test(word.text) ? false : operation.into;
        return targets
          .flatMap((target) =>
            transferred(operation.does, source, target, into ?? isInto(source, target, look, done), look),
          )
          .flatMap((change) => (operation.keeps && !done ? withoutOverwriting(change) : change));
      }),
    );
  }
  const { picks, onlyPicked } = operation;
  if (onlyPicked && done) return [];
  return operation.words.flatMap(places).flatMap((given): FileChange[] => {
    const chooses = picks && !done && !given.unknown && !given.found && look(given.path) === "folder";
    const place = chooses ? { ...given, found: { root: escapeGlob(given.path), picks } } : given;
    if (onlyPicked)
      return [{ kind: "delete", ...place, path: join(place.path, "**", "*"), glob: `${escapeGlob(place.path)}/**/*` }];
    if (operation.does === "write") return [written(place, look)];
    const there = look(place.path);
    if (!operation.recursive) return there === "folder" ? [] : [{ kind: "delete", ...place }];
    return [{ kind: "delete", ...place, ...(there !== "file" && { folder: true }) }];
  });
}

function isInto(source: Place, target: Place, look: Disk, done: boolean): boolean {
  if (look(target.path) !== "folder") return false;
  // After the command has run, the target is a folder also if it is only the renamed source. So look inside it.
  return !done || source.glob !== undefined || look(join(target.path, basename(source.path))) !== undefined;
}

function transferred(does: "copy" | "move", source: Place, target: Place, into: boolean, look: Disk): FileChange[] {
  if (!into && target.found) {
    const edit: FileChange = { kind: "edit", ...target };
    return does === "copy" ? [edit] : [{ kind: "delete", ...source }, edit];
  }
  const name = basename(source.path);
  const path = into ? join(target.path, name) : target.path;
  const unknown = into ? (source.unknown === "name" ? "name" : target.unknown && "part") : target.unknown;
  const glob =
    into && source.glob && !unknown ? `${escapeGlob(target.path)}/${posix.basename(source.glob)}` : undefined;
  const folder = (look(source.path) ?? look(path)) === "folder" || source.glob !== undefined;
  const arrival = { path, ...(unknown && { unknown }), ...(glob && { glob }), ...(folder && { folder }) };
  const origin = source.unknown
    ? {}
    : { source: source.glob ?? escapeGlob(source.path), ...(source.found && { found: source.found }) };
  const plain = !source.glob && !source.unknown;
  if (does === "move" && plain) return [{ kind: "move", ...arrival, from: source.path, ...(folder && origin) }];

  const created: FileChange = { kind: !glob && look(path) ? "edit" : "create", ...arrival, ...(folder && origin) };
  return does === "copy" ? [created] : [{ kind: "delete", ...source, ...(folder && { folder }) }, created];
}
