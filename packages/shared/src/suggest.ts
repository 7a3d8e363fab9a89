import leven from "leven";

/** A sentence, with a leading space, that names the choice nearest to a mistyped word, or else lists the choices. */
export function suggest(word: string, choices: readonly string[]): string {
  const plain = (text: string): string => text.slice(0, 100).toLowerCase().replaceAll(/[-_ ]/g, "");
  const [nearest] = choices
    .map((choice) => ({ choice, edits: leven(plain(word), plain(choice)) }))
    .sort((a, b) => a.edits - b.edits);
  if (!nearest) return "";
  if (nearest.edits <= Math.max(2, word.length / 2)) return ` Did you mean "${nearest.choice}"?`;
  return ` Choose from: ${choices.join(", ")}.`;
}
