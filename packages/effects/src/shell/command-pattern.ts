import { isWrapper } from "./match.ts";

/** Checks a pattern that a user wrote for `matchesCommand`, and throws with the cure if it could never match. */
export function commandPattern(given: unknown): string {
  if (typeof given !== "string" || !/^\s*[^\s!-]/.test(given))
    throw new TypeError('it must be text that starts with a program, such as "npm publish".');
  const fault = [
    [/[;&<>\n]|(?:^|\s)\||\|(?:\s|$)/, "must be one command. Write alternatives with no spaces, as in push|pull"],
    [/["'`]/, "must have no quotes. Write * for the rest of a word"],
    [/[\\^()[\]]|\$(?:\s|$)/, "is not a regular expression. It takes only *, ** and |"],
    [/(?:^|\s)!(?!-)/, "may have ! only before a flag, as in !--dry-run"],
  ] as const;
  const cause = fault.find(([sign]) => sign.test(given))?.[1];
  if (cause) throw new TypeError(`${JSON.stringify(given)} ${cause}.`);
  const [first = "", second] = given.trim().split(/\s+/);
  if (second?.[0] === "-" && isWrapper(first))
    throw new TypeError(`the options of ${first} cannot be matched. Name it alone, or with the command that it runs.`);
  return given.trim();
}
