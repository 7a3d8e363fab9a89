// Every piece of a server's text passes through one of these on its way into a file.

const INVISIBLE = /[\p{Cc}\p{Cs}\p{Bidi_Control}\u2028\u2029]/gu;
const LONGEST_NAME = 80;

/** A string literal. */
export function quote(value: string): string {
  return JSON.stringify(value).replace(INVISIBLE, (char) => `\\u${char.charCodeAt(0).toString(16).padStart(4, "0")}`);
}

export function propertyKey(name: string): string {
  return /^[A-Za-z_$][\w$]*$/.test(name) ? name : quote(name);
}

/** Lines that can neither end their comment nor be read as a tag or a directive, such as `@ts-expect-error`. */
export function commentLines(prose: unknown): string[] {
  if (typeof prose !== "string" || prose.trim() === "") return [];
  return prose
    .trim()
    .split(/\r\n|[\n\r\u0085\u2028\u2029]/)
    .map((line) =>
      line
        .replace(INVISIBLE, " ")
        .replaceAll("*/", "*\\/")
        .replace(/(?<!\w)@/g, "\\@")
        .trimEnd(),
    );
}

/** `API-get-user` gives `ApiGetUser`, and `getUserById` gives `GetUserById`. It may be empty or start with a digit. */
export function pascalCase(name: string): string {
  const words = name.slice(0, LONGEST_NAME).match(/[A-Z]+(?![a-z])|[A-Z]?[a-z]+|\d+/g) ?? [];
  return words.map((word) => word.charAt(0).toUpperCase() + word.slice(1).toLowerCase()).join("");
}
