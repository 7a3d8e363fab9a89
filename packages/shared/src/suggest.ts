import leven from "leven";

/** A sentence, with a leading space, that names the choice nearest to a mistyped word, or else lists the choices. */
export function suggest(word: string, choices: readonly string[]): string {
  const near = nearest(word, choices);
  if (near !== undefined) return didYouMean(near);
  return choices.length > 0 ? ` Choose from: ${choices.join(", ")}.` : "";
}

export function didYouMean(choice: string): string {
  return ` Did you mean "${choice}"?`;
}

/** The choice that a mistyped word was probably meant to be, if any is near enough. */
export function nearest(
  word: string,
  choices: readonly string[],
  maxEdits: number = Math.max(2, word.length / 2),
): string | undefined {
  const plain = (text: string): string => text.slice(0, 100).toLowerCase().replaceAll(/[-_ ]/g, "");
  const [best] = choices
    .map((choice) => ({ choice, edits: leven(plain(word), plain(choice)) }))
    .sort((a, b) => a.edits - b.edits);
  return best && best.edits <= maxEdits ? best.choice : undefined;
}
