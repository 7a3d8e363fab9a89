// Codex trims Unicode's White_Space, which unlike JavaScript's includes U+0085 and leaves out the BOM.
const SPACE = /\p{White_Space}/u;

export function trimEnd(text: string): string {
  let end = text.length;
  while (SPACE.test(text.charAt(end - 1))) end--;
  return text.slice(0, end);
}

export function trim(text: string): string {
  return trimEnd(text).replace(/^\p{White_Space}+/u, "");
}
