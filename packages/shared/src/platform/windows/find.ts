import { extname, join } from "node:path";
import { isFile } from "../../files.ts";

/** What Windows starts without being told how. The rest of PATHEXT opens in whatever program the user chose for it. */
const PROGRAM_ENDINGS = [".com", ".exe", ".bat", ".cmd"];

/** Where other systems keep their programs. On Windows such a path stands for the program's name. */
export const SYSTEM_FOLDER: RegExp = /^(?:\/usr(?:\/local)?)?\/bin\//;

/** The first of these folders' programs with this name, or else the one that comes with Git. */
export function findOnWindows(written: string, folders: readonly string[]): string | undefined {
  const name = written.replace(SYSTEM_FOLDER, "");
  const first = (names: readonly string[], places = folders): string | undefined =>
    places.flatMap((place) => names.flatMap((one) => spellingsOf(join(place, one)))).find(isFile);
  const own = (): string | undefined => first(name === "python3" ? [name, "python", "py"] : [name]);
  const gits = (): string | undefined => {
    const git = first(["git"]);
    return git && first([`bin/${name}`, `usr/bin/${name}`], [join(git, "../.."), join(git, "../../..")]);
  };
  // The bash on PATH starts WSL.
  return name === "bash" ? (gits() ?? own()) : (own() ?? gits());
}

/** The files that a program's path may stand for. One with no ending is a script for other systems, so is not among them. */
export function spellingsOf(path: string): string[] {
  const listed = (process.env.PATHEXT ?? "").toLowerCase().split(";");
  const endings = listed.filter((ending) => PROGRAM_ENDINGS.includes(ending));
  const names = PROGRAM_ENDINGS.includes(extname(path).toLowerCase())
    ? [path]
    : (endings.length > 0 ? endings : PROGRAM_ENDINGS).map((ending) => path + ending);
  // A Python virtual environment has its programs in Scripts.
  return [
    ...new Set([...names, ...names.map((name) => name.replace(/(?<=venv[\\/])bin(?=[\\/][^\\/]+$)/, "Scripts"))]),
  ];
}

/** One of Windows' own programs, which PATH must not be able to replace. */
export function systemProgram(name: string): string {
  return join(process.env.SystemRoot ?? String.raw`C:\Windows`, "System32", name);
}
