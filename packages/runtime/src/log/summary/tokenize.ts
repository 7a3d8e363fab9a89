// Splits a shell line into commands and words, for the log. The real parser would cost more than the hooks do. A line
// that this reads wrongly is only harder to read in the log: a word is still kept only if it is known to be harmless.

export interface Word {
  /** Without its quotes and substitutions. */
  text: string;
  /** Where in `text` the first quote or escape came. */
  quotedFrom?: number;
  /** A `$` in it was quoted, and so names no variable. */
  literal?: true;
  /** The commands that are substituted into it. */
  inner?: Command[][];
  /** It is an operator such as `2>`. The next word is its target. */
  redirects?: true;
  /** If it is a heredoc's delimiter, that heredoc's text. */
  body?: string;
}

export interface Command {
  words: Word[];
  /** The operator after it. A line's end counts as `;`. */
  end: string;
}

interface Cursor {
  readonly text: string;
  readonly powershell: boolean;
  at: number;
  depth: number;
  /** Delimiters whose bodies start on the next line. */
  heredocs: Word[];
}

const MAX_DEPTH = 8;
const WORD_ENDS = " \t\r\n;&|()<>";
const QUOTED_SPECIALS = '"$`\\';
const SPECIALS = `${WORD_ENDS}${QUOTED_SPECIALS}'@`;
const REDIRECTS = ["<<<", "<<-", "&>>", "<<", ">>", "<&", ">&", "&>", ">|", "<>", "<", ">"];

export function tokenize(text: string, powershell: boolean): Command[] {
  return readCommands({ text, powershell, at: 0, depth: 0, heredocs: [] }, "");
}

function readCommands(cursor: Cursor, closer: string): Command[] {
  const { text } = cursor;
  const commands: Command[] = [];
  let words: Word[] = [];
  let open = 0;
  while (cursor.at < text.length) {
    const char = text.charAt(cursor.at);
    const next = text.charAt(cursor.at + 1);
    if (char === closer && (char === "`" || open <= 0)) {
      cursor.at++;
      break;
    }
    if (char === " " || char === "\t" || char === "\r") cursor.at++;
    else if (char === (cursor.powershell ? "`" : "\\") && (next === "\n" || next === "\r")) readPast(cursor, "\n");
    else if (char === "#") words.push({ text: readComment(cursor), quotedFrom: 0 });
    else if (char === "(" && next === "(" && !cursor.powershell) words.push({ text: readPast(cursor, "))") });
    else if (!WORD_ENDS.includes(char) || (next === "(" && (char === "<" || char === ">")))
      addWord(cursor, words, closer);
    else if (char === "<" || char === ">" || (char === "&" && next === ">")) words.push(readRedirect(cursor, ""));
    else {
      const end = (char === "&" || char === "|") && (next === "&" || next === "|") ? char + next : char;
      cursor.at += end.length;
      if (char === "(") open++;
      if (char === ")") open--;
      if (words.length > 0 || char !== "\n") commands.push({ words, end: char === "\n" ? ";" : end });
      words = [];
      if (char === "\n") for (const word of cursor.heredocs.splice(0)) word.body = readHeredoc(cursor, word.text);
    }
  }
  if (words.length > 0) commands.push({ words, end: "" });
  return commands;
}

function addWord(cursor: Cursor, words: Word[], closer: string): void {
  const word = readWord(cursor, closer);
  const before = words.at(-1);
  if (before?.redirects && (before.text === "<<" || before.text === "<<-")) cursor.heredocs.push(word);
  const isDescriptor = cursor.text[cursor.at] === ">" && (word.text === "1" || word.text === "2");
  words.push(isDescriptor ? readRedirect(cursor, word.text) : word);
}

function readRedirect(cursor: Cursor, descriptor: string): Word {
  const operator = REDIRECTS.find((one) => cursor.text.startsWith(one, cursor.at)) ?? "";
  cursor.at += operator.length;
  return { text: descriptor + operator, redirects: true };
}

function readWord(cursor: Cursor, closer: string): Word {
  const { text, powershell } = cursor;
  const word: Word = { text: "" };
  let quoted = false;
  while (cursor.at < text.length) {
    const char = text.charAt(cursor.at++);
    const next = text.charAt(cursor.at);
    if (next === "(" && (char === "$" || (!quoted && (char === "<" || char === ">")))) {
      cursor.at++;
      if (text[cursor.at] === "(") word.text += readPast(cursor, "))");
      else substitute(cursor, word, ")");
    } else if (!quoted && (char === closer || WORD_ENDS.includes(char))) {
      cursor.at--;
      break;
    } else if (char === (powershell ? "`" : "\\")) {
      cursor.at++;
      if (next !== "\n") addLiteral(word, next);
    } else if (char === "`") substitute(cursor, word, "`");
    else if (char === '"') {
      word.quotedFrom ??= word.text.length;
      quoted = !quoted;
    } else if (quoted) word.text += readPlain(cursor, QUOTED_SPECIALS);
    else if (char === "'") addLiteral(word, readPast(cursor, "'"));
    else if (char === "$" && next === "'") addLiteral(word, readEscapedString(cursor));
    else if (char === "@" && powershell && (next === "'" || next === '"'))
      addLiteral(word, readPast(cursor, `\n${next}@`));
    else word.text += readPlain(cursor, SPECIALS);
  }
  return word;
}

/** The character that was just read, and those after it that mean nothing to the shell. */
function readPlain(cursor: Cursor, specials: string): string {
  const { text } = cursor;
  const start = cursor.at - 1;
  while (cursor.at < text.length && !specials.includes(text.charAt(cursor.at))) cursor.at++;
  return text.slice(start, cursor.at);
}

function addLiteral(word: Word, text: string): void {
  word.quotedFrom ??= word.text.length;
  if (text.includes("$")) word.literal = true;
  word.text += text;
}

function substitute(cursor: Cursor, word: Word, closer: string): void {
  if (++cursor.depth > MAX_DEPTH) word.text += `(${readPast(cursor, closer)}`;
  else (word.inner ??= []).push(readCommands(cursor, closer));
  cursor.depth--;
}

/** Gives the text before the next `end`, or all that is left. */
function readPast(cursor: Cursor, end: string): string {
  const { text, at } = cursor;
  const found = text.indexOf(end, at);
  cursor.at = found < 0 ? text.length : found + end.length;
  return text.slice(at, found < 0 ? undefined : found);
}

/** Leaves the line's end to be read. */
function readComment(cursor: Cursor): string {
  const comment = readPast(cursor, "\n");
  if (cursor.text[cursor.at - 1] === "\n") cursor.at--;
  return comment;
}

/** The inside of `$'…'`, where a backslash can escape a quote. */
function readEscapedString(cursor: Cursor): string {
  const { text } = cursor;
  const start = ++cursor.at;
  while (cursor.at < text.length && text[cursor.at] !== "'") cursor.at += text[cursor.at] === "\\" ? 2 : 1;
  return text.slice(start, cursor.at++);
}

function readHeredoc(cursor: Cursor, delimiter: string): string {
  const { text, at: start } = cursor;
  while (cursor.at < text.length) {
    const lineStart = cursor.at;
    let line = readPast(cursor, "\n");
    if (!line.includes(delimiter)) continue;
    while (line[0] === "\t") line = line.slice(1);
    if (line === delimiter || line === `${delimiter}\r`) return text.slice(start, lineStart);
  }
  return text.slice(start);
}
