import { messageOf, nearest, suggest } from "@kit/shared";
import type { Pattern } from "@kit/types/config";
import { z } from "zod";
import { type Client, eventSpec } from "../../contract.ts";
import { fault, type Remark, warning } from "./finding.ts";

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

/** The expression, or why it is not one. */
export function compile(source: string): RegExp | string {
  try {
    return new RegExp(source);
  } catch (error) {
    return messageOf(error).replace(/^.*: /s, "");
  }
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
  const never = `"${name}" never matches`;
  if (!tools) return [fault("matcher", `${never}: it is not a known ${noun}.`, suggest(name, names).trim())];
  if (/^mcp__.+__./.test(name)) return [];
  if (name.startsWith("mcp__")) {
    const cure = `For all its tools, use the regular expression ${name.replace(/_+$/, "")}__.*`;
    return [fault("matcher", `${never}: it names an MCP server, not a tool.`, cure)];
  }
  const successor = replaced?.get(name);
  if (successor) {
    const problem = `${never}: that tool is gone.`;
    return all.includes(successor)
      ? [warning("matcher", problem, `Remove it: "${successor}" covers its calls.`)]
      : [fault("matcher", problem, `Use "${successor}".`)];
  }
  const meant = misspelt(name, names);
  if (!meant) return [warning("matcher", `"${name}" is not a tool that kit knows.`, "Check the tool's name.")];
  const why = meant.toLowerCase() === name.toLowerCase() ? "names are case-sensitive" : "there is no such tool";
  return [fault("matcher", `${never}: ${why}.`, `Use "${meant}".`)];
}

function regexRemarks(regex: RegExp, vocabulary: Vocabulary): Remark[] {
  const { noun, names, tools } = vocabulary;
  const { source } = regex;
  if (names.some((name) => name.search(regex) >= 0)) return [];
  const exact = /^\^([\w-]+)\$$/.exec(source)?.[1];
  if (exact) return nameRemarks(exact, [], vocabulary);
  const problem = `The regular expression ${source} matches no ${noun}.`;
  if (!tools) return [fault("matcher", problem, `Choose from: ${names.join(", ")}.`)];

  // Unless it is anchored or spelled out, it may be about the tools of any MCP server.
  if (/mcp|__/.test(source)) return [];
  const open = !source.startsWith("^") && source.includes(".");
  const otherCase = names.filter((name) => new RegExp(source, "i").test(name));
  if (!open && otherCase.length > 0)
    return [fault("matcher", problem, `Names are case-sensitive: ${otherCase.join(", ")}.`)];
  if (/\\\.|\/| /.test(source) || source.startsWith("^") || !open) {
    const remark = /\\\.|\/| /.test(source) ? fault : warning;
    return [remark("matcher", problem, "It is compared with the tool's name alone, never with a path or a command.")];
  }
  return [];
}
