import { isIn, MARK, PROSE } from "./vocabulary.ts";

/** An event's texts, and which of them its summary kept or dropped. */
export interface Withheld {
  /** Every text in it that a hook could quote. */
  texts: string[];
  /** Those of the call's values that its summary left out. */
  dropped: string[];
  /** Text whose words are harmless: the summary, the project's folder, the hooks' names. */
  kept: string;
}

/** Matches one word. In scripts without spaces between words, such as Chinese, each character counts as one. */
const WORD = /([A-Za-z\d]+|[\xc0-\u1fff]+|[\ud800-\udbff]?[\u2070-\uffff])/g;

/**
 * Limits on the size of an event and on the characters searched in all. Past either, every word is treated as private.
 */
const MAX_SOURCE = 4 * 2 ** 20;
const MAX_SEARCHED = 100 * 2 ** 20;

/**
 * Makes a function that takes an event's private words out of what hooks said about it. It compares runs of letters
 * and digits, so it does not matter how a hook quoted, escaped or split them.
 */
export function scrubber({ texts, dropped, kept }: Withheld): (text: string) => string {
  const whole = texts.join(" ");
  const source = whole.length > MAX_SOURCE ? "" : ` ${wordsOf(whole).join(" ")} `;
  const harmless = new Set(wordsOf(kept));
  const values = new Set(dropped.map((value) => value.toLowerCase()));
  let searched = 0;
  const has = (part: string): boolean => !source || (searched += source.length) > MAX_SEARCHED || source.includes(part);

  function isQuoted(word: string, before: string, after: string): boolean {
    // A hook may have cut it short, or have quoted a part.
    if (word.length > 3 ? has(word) : has(isCut(after) ? ` ${word}` : ` ${word} `)) return true;
    // An escape such as \n, %20 or a colour code runs into the word that follows it.
    if (!before || !"\\%[;".includes(before.slice(-1))) return false;
    return [1, 2, 3, 5].some((skip) => word.length > skip + 2 && has(` ${word.slice(skip)} `));
  }

  return (text) => {
    let rest = text;
    for (const value of dropped) if (value.length > 3 && hasPunctuation(value)) rest = rest.replaceAll(value, MARK);
    // Words are at the odd places, and what lies between them at the even ones.
    const parts = rest.split(WORD);
    const wordAt = (index: number): string => parts[index]?.toLowerCase() ?? MARK;
    const hidden = new Set<number>();
    const prose: number[] = [];
    for (let index = 1; index < parts.length; index += 2) {
      const [before = "", after = ""] = [parts[index - 1], parts[index + 1]];
      const word = wordAt(index);
      if (values.has(word)) hidden.add(index);
      else if (harmless.has(word) || !isQuoted(word, before, after)) continue;
      else if (isIn(PROSE, word) && standsInSentence(before, after)) prose.push(index);
      else hidden.add(index);
    }
    // Hide a common word too if the event has it next to the same hidden word, or in the same run of four words.
    const phrase = (first: number, length: number): boolean =>
      has(` ${Array.from({ length }, (_, step) => wordAt(first + 2 * step)).join(" ")} `);
    for (const index of [...prose, ...prose.toReversed()]) {
      const joins = (hidden.has(index - 2) && phrase(index - 2, 2)) || (hidden.has(index + 2) && phrase(index, 2));
      if (joins || (!hidden.has(index) && phrase(index, 4))) hidden.add(index);
    }

    return parts
      .map((part, index) => {
        if (index % 2 === 1) return hidden.has(index) ? (isJoined(index - 1) ? "" : MARK) : part;
        return isJoined(index) ? "" : part;
      })
      .join("");

    /** Hidden words in a row share one mark, which hides the punctuation between them as well. */
    function isJoined(gap: number): boolean {
      return hidden.has(gap - 1) && hidden.has(gap + 1) && !parts[gap]!.includes("\n");
    }
  };
}

function wordsOf(text: string): string[] {
  return text.toLowerCase().match(WORD) ?? [];
}

function hasPunctuation(value: string): boolean {
  return value.split(WORD, 2)[1] !== value;
}

function isCut(after: string): boolean {
  return after.startsWith(MARK) || after.startsWith("..") || after.startsWith("*");
}

/** Whether a word stands as in a sentence. A value would be in quotes, after a `=` or cut short. */
function standsInSentence(before: string, after: string): boolean {
  const isApostrophe = (gap: string): boolean => gap === "'";
  return (
    (isApostrophe(before) || " \n(-".includes(before.slice(-1))) &&
    (isApostrophe(after) || (" \n.,:;!?)-".includes(after.charAt(0)) && !isCut(after)))
  );
}
