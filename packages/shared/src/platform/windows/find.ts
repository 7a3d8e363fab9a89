import { extname, join } from "node:path";
import { isFile } from "../../files.ts";

/** What Windows starts without being told how. The rest of PATHEXT opens in whatever program the user chose for it. */
export const PROGRAM_ENDINGS: readonly string[] = [".com", ".exe", ".bat", ".cmd"];

/** The first of these folders' programs with this name, which may be written as on other systems: `/bin/sh`. */
export function findOnWindows(written: string, folders: readonly string[]): string | undefined {
  const name = written.replace(/^(?:\/usr(?:\/local)?)?\/bin\//, "");
  const first = (paths: string[]): string | undefined => paths.flatMap(spellingsOf).find(isFile);
  const inFolders = (names: readonly string[]): string | undefined =>
    first(folders.flatMap((folder) => names.map((one) => join(folder, one))));
  // Git's shells are not on PATH, and the bash that is there starts WSL.
  const git = /^(?:ba)?sh$/.test(name) && inFolders(["git"]);
  const gits = git ? first(["../../bin", "../../../bin"].map((way) => join(git, way, name))) : undefined;
  return gits ?? inFolders([name, ...(name === "python3" ? ["python", "py"] : [])]);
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
