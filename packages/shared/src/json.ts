import { attempt, KitError, messageOf } from "./errors.ts";
import { readText } from "./files.ts";
import { type JsonObject, parseObject } from "./records.ts";

/** The object in a file. One that is missing, unreadable or damaged counts as empty. */
export function readObject(file: string): JsonObject {
  return parseObject(attempt(() => readText(file)) ?? "") ?? {};
}

/** Parses a file that a person may have edited. The error names the file, the line and the cure, and quotes no text. */
export function parseJson(text: string, file: string): unknown {
  try {
    return JSON.parse(text);
  } catch (error) {
    if (text.includes("\0")) throw new KitError("config", `${file} is not UTF-8 text. Save it as UTF-8.`, { file });
    // The parser goes on to quote the text, which may hold a secret.
    const cause = messageOf(error)
      .replace(/(?: in JSON)? at position .*$|,? (?:\.\.\.)?".*$/s, "")
      .replaceAll(/\s+/g, " ");
    throw new KitError(
      "config",
      `${file}:${lineOfMistake(text)} is not valid JSON (${cause}). Correct it: JSON has straight double quotes, no comments and no trailing commas.`,
      { file },
    );
  }
}

/**
 * The line of the first syntax error, found by parsing ever longer starts of the text. The parser itself gives a
 * position for only some errors, and on Bun for none.
 */
function lineOfMistake(text: string): number {
  const lines = text.trimEnd().split("\n");
  let [first, last] = [1, lines.length];
  while (first < last) {
    const middle = (first + last) >> 1;
    // The parser quotes the text around a mistake. Padding keeps the probe character out of that quotation.
    const start = `${lines.slice(0, middle).join("\n")}\n${" ".repeat(50)}`;
    if (complaint(`${start}@`) === complaint(`${start} #`)) last = middle;
    else first = middle + 1;
  }
  return first;
}

function complaint(text: string): string | undefined {
  try {
    return void JSON.parse(text);
  } catch (error) {
    return messageOf(error);
  }
}
