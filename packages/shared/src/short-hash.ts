/** A short name for a text. It is two rounds of FNV-1a, since loading node:crypto would cost more than the hooks do. */
export function shortHash(text: string): string {
  let [low, high] = [0x811c9dc5, 0x9e3779b9];
  for (let index = 0; index < text.length; index++) {
    low = Math.imul(low ^ text.charCodeAt(index), 0x01000193);
    high = Math.imul(high ^ (low >>> 7), 0x01000193);
  }
  return (low >>> 0).toString(36) + (high >>> 0).toString(36);
}
