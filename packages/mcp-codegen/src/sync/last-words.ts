import { escape } from "node:querystring";
import { stripVTControlCharacters } from "node:util";
import { redact } from "@kit/runtime/engine";
import { printable } from "@kit/shared";
import { privateValues, type ServerSettings } from "./private-values.ts";

const KEPT_CHARACTERS = 32_768;
const SHOWN_LINES = 12;
const SHOWN_WIDTH = 300;
const STACK_FRAME = /^\s+at /;
/** A placeholder, used until all values are hidden, so that no value is searched for in another's replacement. */
const MARK = "\0";

/** The end of what a server writes to stderr. */
export class LastWords {
  #text = "";
  #isCut = false;

  add(text: string): void {
    this.#isCut ||= this.#text.length + text.length > KEPT_CHARACTERS;
    this.#text = (this.#text + text).slice(-KEPT_CHARACTERS);
  }

  /** Its last lines as plain text, without the server's settings or anything else that looks like a credential. */
  lines(server: ServerSettings): string[] {
    // A line that lost its start may begin with half a secret, which nothing would recognise.
    const whole = plain(this.#isCut ? this.#text.replace(/^[^\n]*/, "") : this.#text);
    const hidden = formsOf(server).reduce(hide, whole).replaceAll(MARK, "[redacted]");
    return redact(hidden, Infinity)
      .split("\n")
      .filter((line) => line.trim() && !STACK_FRAME.test(line))
      .slice(-SHOWN_LINES)
      .map((line) => (line.length > SHOWN_WIDTH ? `${line.slice(0, SHOWN_WIDTH)}…` : line.trimEnd()));
  }
}

function plain(text: string): string {
  return printable(stripVTControlCharacters(text).replaceAll(/[\t\r]/g, " "));
}

/** Each value as a log may spell it, longest first. No value of `env` is too short or too ordinary to count here. */
function formsOf(server: ServerSettings): string[] {
  const { connection } = server;
  const values = [...privateValues(server).all, ...Object.values(connection.type === "stdio" ? connection.env : {})];
  const forms = values.flatMap((value) => [
    ...plain(value).split("\n"),
    JSON.stringify(value).slice(1, -1),
    escape(value),
    ...(value.length >= 8 ? [Buffer.from(value).toString("base64").replace(/=+$/, "")] : []),
  ]);
  return [...new Set(forms.map((form) => form.trim()))].filter(Boolean).toSorted((a, b) => b.length - a.length);
}

/** A value as short as `1` is hidden only where it stands alone. */
function hide(text: string, value: string): string {
  const isInWord = (at: number): boolean => /\w/.test(text.charAt(at - 1) + text.charAt(at + value.length));
  return text.replaceAll(value, (found, at: number) => (value.length < 4 && isInWord(at) ? found : MARK));
}
