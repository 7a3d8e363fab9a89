// Codex trims Unicode's White_Space, which unlike JavaScript's includes U+0085 and leaves out the BOM.
// It is spelled out, because `\p{White_Space}` would load Unicode's tables on every call.
const SPACE = /[^\S\uFEFF]|\u0085/;

export function trimEnd(text: string): string {
  let end = text.length;
  while (SPACE.test(text.charAt(end - 1))) end--;
  return text.slice(0, end);
}

export function trim(text: string): string {
  let start = 0;
  while (SPACE.test(text.charAt(start))) start++;
  return trimEnd(text.slice(start));
}
