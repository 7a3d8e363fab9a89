// Pipes whose lines are, or start with, the names of files.
import { readdirSync } from "node:fs";
import { realPath } from "../checkout.ts";
import { realDisk } from "../file-change.ts";
import type { Content, LineSearch } from "../file-read.ts";
import { relative } from "../paths.ts";
import { resolvePath } from "../resolve-path.ts";
import type { ShellCommand, ShellWord } from "../shell/types.ts";
import { sourcesOf } from "../shell/word.ts";
import { expand } from "../touched-paths.ts";
import { type Place, placesOf } from "../writes/places.ts";
import { lineTest } from "./line-test.ts";
import { grep } from "./searches.ts";

const SEARCHERS = /^(?:[ef]?grep|rg)$/;
const KEEP_LINES = /^(?:sort|uniq|head|tail)$/;

/** The files that a word names if it comes from `ls`, perhaps by way of `grep` or `head`. */
export function placesFromLs({ known, parts }: ShellWord, cwds: readonly string[] | undefined): Place[] | undefined {
  let source = known || parts.length !== 1 ? undefined : sourcesOf(parts).at(-1);
  const tests: ((name: string) => boolean)[] = [];
  for (; source && source.program !== "ls"; source = source.input.at(-1)) {
    if (KEEP_LINES.test(source.program ?? "")) continue;
    if (!SEARCHERS.test(source.program ?? "")) return undefined;
    const { search, drops } = grep(source)[0] ?? {};
    const [kept, dropped] = [search && lineTest(search), drops && lineTest(drops)];
    tests.push((name) => kept?.(name) !== false && !dropped?.(name));
  }
  if (!source?.cwd || !cwds || !source.words.every((word) => word.known)) return undefined;
  const names = listedBy(source, source.cwd).filter((name) => tests.every((test) => test(name)));
  return cwds.flatMap((cwd) => names.map((name) => ({ path: resolvePath(cwd, name) })));
}

function listedBy(ls: ShellCommand, cwd: string): string[] {
  const places = ls.operands().flatMap((word) => placesOf(word, [cwd]));
  const paths = places.length > 0 ? places.flatMap(({ path, glob }) => (glob ? expand(glob) : path)) : [cwd];
  const showsHidden = ls.hasFlag("-a", "-A", "--all", "--almost-all");
  return paths.flatMap((path) => {
    if (realDisk(path) !== "folder" || ls.hasFlag("-d")) return relative(cwd, path);
    try {
      return readdirSync(path).filter((name) => showsHidden || name[0] !== ".");
    } catch {
      // Nor could ls read it.
      return [];
    }
  });
}

/** A search of a folder starts each line with the file's name, so a `grep -v` after it can leave whole files out. */
export function afterDropping(
  contents: readonly Content[],
  drops: LineSearch | undefined,
  { input, cwd }: ShellCommand,
): readonly Content[] {
  const matches = drops && cwd && input.length > 0 && input.every(keepsNames) && lineTest(drops);
  if (!matches) return contents;
  const isDropped = (path: string) => {
    const name = relative(realPath(cwd), path);
    // What follows the name is not known, so no pattern may count on the line's end.
    return matches(`./${name}:\0`) || matches(`${name}:\0`);
  };
  return contents.map(({ folder, ...content }) => {
    if (!folder) return content;
    return { ...content, folder: { ...folder, picks: (path) => !isDropped(path) && (folder.picks?.(path) ?? true) } };
  });
}

function keepsNames(command: ShellCommand): boolean {
  const { program = "", input } = command;
  const hides =
    command.hasFlag("-h", "--no-filename", "--heading") || (program === "rg" && command.hasFlag("-I", "-p"));
  if (input.length === 0) return SEARCHERS.test(program) && !hides;
  return (KEEP_LINES.test(program) || (SEARCHERS.test(program) && !command.hasFlag("-o"))) && input.every(keepsNames);
}
