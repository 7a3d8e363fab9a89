import { messageOf, nearest, suggest } from "@kit/shared";
import type { Pattern } from "@kit/types/config";
import { z } from "zod";
import { type Client, eventSpec } from "../../contract.ts";
import { fault, neverMatches, type Remark, warning } from "./finding.ts";

/** The names that a pattern is compared with. */
export interface Vocabulary {
  /** What one is called in a message. */
  noun: string;
  names: readonly string[];
  /** These are tools' names, which MCP servers and newer clients add to. */
  tools?: true;
  /** Names that are gone, each with what took its place. */
  replaced?: ReadonlyMap<string, string>;
}

/** The values of the field that an event's matcher is compared with, if its schema lists them. */
export function fieldValues(
  client: Client,
  schemas: Readonly<Record<string, z.ZodType>>,
  event: string,
): Vocabulary | undefined {
  const { match } = eventSpec(client, event);
  const schema = schemas[event];
  const field: unknown = match && schema instanceof z.ZodObject ? schema.shape[match] : undefined;
  return field instanceof z.ZodEnum ? { noun: `${match} of ${event}`, names: field.options.map(String) } : undefined;
}

export function ignoredMatcher(event: string): Remark {
  const problem = `${event} ignores matchers, so the hook runs every time.`;
  return warning("matcher", problem, "Remove the matcher, and decide inside the hook.");
}

/** The regular expression, or why the text is not one. */
export function compile(source: string): RegExp | string {
  try {
    return new RegExp(source);
  } catch (error) {
    return messageOf(error).replace(/^.*: /s, "");
  }
}

/** Checks a matcher that the client reads as a regular expression. `cure` is for one that is not valid. */
export function regexMatcherRemarks(matcher: string, vocabulary: Vocabulary | undefined, cure: string): Remark[] {
  const regex = compile(matcher);
  if (typeof regex === "string") return neverMatches(matcher, `it is not a valid regular expression (${regex})`, cure);
  return vocabulary ? regexRemarks(regex, vocabulary) : [];
}

/** The name that a word is probably a misspelling of. */
export function misspelt(word: string, names: readonly string[]): string | undefined {
  const near = nearest(word, names);
  return near && Math.abs(near.length - word.replaceAll(/[-_ ]/g, "").length) <= 2 ? near : undefined;
}

/** Why a pattern, or a name in it, can never match. */
export function patternRemarks(pattern: Pattern, vocabulary: Vocabulary): Remark[] {
  if (Array.isArray(pattern)) return pattern.flatMap((name) => nameRemarks(name, pattern, vocabulary));
  return regexRemarks(new RegExp(pattern.regex, pattern.flags), vocabulary);
}

function nameRemarks(name: string, all: readonly string[], { noun, names, tools, replaced }: Vocabulary): Remark[] {
  if (names.includes(name)) return [];
  if (!tools) return neverMatches(name, `it is not a known ${noun}`, suggest(name, names).trim());
  if (/^mcp__.+__./.test(name)) return [];
  if (name.startsWith("mcp__")) {
    const cure = `For all its tools, use the regular expression ${name.replace(/_+$/, "")}__.*`;
    return neverMatches(name, "it names an MCP server, not a tool", cure);
  }
  const successor = replaced?.get(name);
  const gone = `"${name}" never matches: that tool is gone.`;
  if (successor && all.includes(successor))
    return [warning("matcher", gone, `Remove it: "${successor}" covers its calls.`)];
  if (successor) return [fault("matcher", gone, `Use "${successor}".`)];
  const meant = misspelt(name, names);
  if (!meant) return [warning("matcher", `"${name}" is not a tool that kit knows.`, "Check the tool's name.")];
  const why = meant.toLowerCase() === name.toLowerCase() ? "names are case-sensitive" : "there is no such tool";
  return neverMatches(name, why, `Use "${meant}".`);
}

function regexRemarks(regex: RegExp, vocabulary: Vocabulary): Remark[] {
  const { noun, names, tools } = vocabulary;
  const { source } = regex;
  if (names.some((name) => name.search(regex) >= 0)) return [];
  const exact = /^\^([\w-]+)\$$/.exec(source)?.[1];
  if (exact) return nameRemarks(exact, [], vocabulary);
  const problem = `The regular expression ${source} matches no ${noun}.`;
  if (!tools) return [fault("matcher", problem, `Choose from: ${names.join(", ")}.`)];

  // kit does not know the tools of MCP servers, which it may name or, if it is open-ended, match.
  if (/mcp|__/.test(source)) return [];
  const isOpenEnded = !source.startsWith("^") && source.includes(".");
  const otherCase = names.filter((name) => new RegExp(source, "i").test(name));
  if (!isOpenEnded && otherCase.length > 0)
    return [fault("matcher", problem, `Names are case-sensitive: ${otherCase.join(", ")}.`)];
  const cure = "It is compared with the tool's name alone, never with a path or a command.";
  if (/\\\.|\/| /.test(source)) return [fault("matcher", problem, cure)];
  return isOpenEnded ? [] : [warning("matcher", problem, cure)];
}
