import { readFileSync, statSync } from "node:fs";

/** A file's text with its BOM, as the editing tools read it: UTF-8, or UTF-16 if marked so. Unset if it cannot be read. */
export function readFileText(path: string): string | undefined {
  try {
    // Reading a pipe or a device might never end.
    if (!statSync(path).isFile()) return undefined;
    const bytes = readFileSync(path);
    return bytes.toString(bytes[0] === 0xff && bytes[1] === 0xfe ? "utf16le" : "utf8");
  } catch {
    return undefined;
  }
}
