import { MAX_DEPTH, tooDeep } from "../../shell/analysis.ts";
import type { Block, Node } from "./nodes.ts";

const BLANK = /[^\S\n]+|`\n|<#[^]*?#>|#[^\n]*/y;

/** The rules that nest within a word. They are handed in, since they are built from the rules for words. */
export interface Grammar {
  statement(cursor: Cursor): Node;
  statements(cursor: Cursor, closer: string): Node[];
  block(cursor: Cursor): Block;
  argument(cursor: Cursor): Node;
}

/** A place in the text. Every pattern that it is given is sticky. */
export class Cursor {
  at = 0;
  #depth = 0;
  readonly text: string;
  readonly grammar: Grammar;

  constructor(text: string, grammar: Grammar) {
    this.text = text;
    this.grammar = grammar;
  }

  sees(pattern: RegExp): boolean {
    pattern.lastIndex = this.at;
    return pattern.test(this.text);
  }

  take(pattern: RegExp): string | undefined {
    const start = this.at;
    if (!this.sees(pattern)) return undefined;
    this.at = pattern.lastIndex;
    return this.text.slice(start, this.at);
  }

  eat(token: string): boolean {
    const found = this.text.startsWith(token, this.at);
    if (found) this.at += token.length;
    return found;
  }

  expect(token: string): void {
    if (!this.lines().eat(token)) this.fail(token);
  }

  /** Skips spaces and comments. */
  blanks(): this {
    while (this.take(BLANK));
    return this;
  }

  lines(): this {
    while (this.blanks().eat("\n"));
    return this;
  }

  /** Takes a pattern that may stand on a later line, or else stays where it is. */
  ahead(pattern: RegExp): string | undefined {
    const start = this.at;
    const found = this.lines().take(pattern);
    if (found === undefined) this.at = start;
    return found?.toLowerCase();
  }

  since(start: number): string {
    return this.text.slice(start, this.at).trim();
  }

  nested<T>(read: () => T): T {
    if (++this.#depth > MAX_DEPTH) throw tooDeep();
    const result = read();
    this.#depth--;
    return result;
  }

  fail(wanted: string): never {
    throw new SyntaxError(`expected ${wanted} at character ${this.at + 1}`);
  }
}
