// What a cmdlet would find on disk.
import { readdirSync, statSync } from "node:fs";
import { resolveWord, toWord, type Value } from "../shell/word.ts";
import { type Items, known } from "./items.ts";

export function kindAt(path: Value, cwd: string | undefined): "file" | "folder" | undefined {
  try {
    return statSync(resolveWord(toWord(path), cwd) ?? "").isDirectory() ? "folder" : "file";
  } catch {
    return undefined;
  }
}

/** The files whose names start with a dot, and match the wildcard that starts a path's last name. */
export function dotFiles(path: Value, cwd: string | undefined): Items {
  const word = toWord(path);
  const [, folder = "", name] = /^([^*?]*\/|)([*?][^/*]{0,64}(?:\*[^/*]{0,64}){0,3})$/.exec(word.text) ?? [];
  if (!name || !word.known || !word.glob) return [];
  const pattern = new RegExp(
    `^${name
      .replaceAll(/[^\w*?]/g, "\\$&")
      .replaceAll("?", ".")
      .replaceAll("*", ".*")}$`,
    "i",
  );
  try {
    const names = readdirSync(resolveWord(folder || ".", cwd) ?? "");
    return names.filter((one) => one[0] === "." && pattern.test(one)).map((one) => known(folder + one));
  } catch {
    return [];
  }
}
