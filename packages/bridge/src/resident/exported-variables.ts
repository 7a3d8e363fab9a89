// A shell can list its environment without starting a program only as `export -p` does: quoted, each shell in its own way.

const PART = String.raw`'[^']*'|"(?:[^"\\]|\\[^])*"|\$'(?:[^'\\]|\\[^])*'|\\[^]|[^ \n'"\\]`;
const STATEMENT = new RegExp(String.raw`(?:export|declare)(?: -\w*)* ([^ \n=]+)(?:=((?:(?=(${PART}))\3)*))?\n`, "gy");
const PARTS = new RegExp(PART, "g");
const ESCAPE = /\\(?:([0-7]{1,3})|x([\da-f]{1,2})|([^]))/gi;
const CONTROLS: Record<string, number> = { a: 7, b: 8, t: 9, n: 10, v: 11, f: 12, r: 13, e: 27, E: 27 };

/** Reads what `export -p` printed in dash or bash. Throws on anything that it cannot be sure of. */
export function exportedVariables(listing: Buffer): Record<string, string> {
  // One character for each byte, since a shell may escape only some bytes of a character.
  const text = listing.toString("latin1");
  const statements = [...text.matchAll(STATEMENT)];
  if (statements.reduce((length, [whole]) => length + whole.length, 0) !== text.length)
    throw new Error("The shell's list of variables could not be read.");
  return Object.fromEntries(
    statements.flatMap(([, name = "", word]) =>
      word === undefined ? [] : [[name, Buffer.from(word.replaceAll(PARTS, unquoted), "latin1").toString()]],
    ),
  );
}

function unquoted(part: string): string {
  if (part.startsWith("'")) return part.slice(1, -1);
  if (part.startsWith('"')) return part.slice(1, -1).replaceAll(/\\([$`"\\])/g, "$1");
  if (part.startsWith("$'")) return part.slice(2, -1).replaceAll(ESCAPE, unescaped);
  return part.slice(-1);
}

function unescaped(escape: string, octal?: string, hex?: string, letter = ""): string {
  if (/['"\\]/.test(letter)) return letter;
  const code = octal ? Number.parseInt(octal, 8) : hex ? Number.parseInt(hex, 16) : CONTROLS[letter];
  if (code === undefined) throw new Error(`The shell's escape ${escape} is not known.`);
  return String.fromCharCode(code);
}
