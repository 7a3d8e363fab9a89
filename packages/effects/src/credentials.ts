// Finds credentials with secretlint's recommended rules. They are slow to load: ask `mayHoldCredential` first.
import { extname } from "node:path";
import { rules } from "@secretlint/secretlint-rule-preset-recommend";

/** A credential's kind and place. Its text is left out, so that it cannot end up in a reason or a log. */
export interface Credential {
  /** As the rule set names it, such as `GITHUB_TOKEN`. */
  kind: string;
  line: number;
}

interface Match {
  kind: string;
  at: number;
  value: string;
}

/** The part of secretlint's interface that its scanners use. Its own runner keeps a profile that grows with each run. */
interface Scanner {
  meta: { id: string };
  create(context: object, options: object): { file(source: object): unknown };
}

interface Report {
  message: { kind: string; data: Record<string, string> };
  range: [number, number];
}

/** The rule for private keys finds Google's too. A comment must not switch the rules off, since the model writes it. */
const LEFT_OUT = /-(?:gcp|filter-comments)$/;
const PLACEHOLDER =
  /example|sample|placeholder|redacted|dummy|change_?-?me|(?<![a-z])(?:your|fake|test|mock)(?![a-z])|(.)\1{7}|[<{$*]|\.\.\./i;
const LOCAL_HOST =
  /^(?:[\w-]+|127\.[\d.]+|0\.0\.0\.0|\[.*|.*\.(?:test|local|localhost|invalid|docker\.internal)|(?:.*\.)?example\.\w+)$/i;
/** The last version of the rules that runs on Node 20 lacks this kind. */
const STRIPE_KEY = /\b[rs]k_live_[A-Za-z\d]{24,}/g;

/**
 * The first credential of a well-known kind in a text, leaving out placeholders, documented examples and whatever
 * `before` holds too. Some rules go by the file's `path`.
 */
export async function findCredential(
  text: string,
  { path = "", before = "" }: { path?: string; before?: string } = {},
): Promise<Credential | undefined> {
  const old = unescaped(before);
  const found = (await scan(unescaped(text), path)).find((match) => looksReal(match) && !old.includes(match.value));
  return found && { kind: found.kind, line: text.slice(0, found.at).split("\n").length };
}

/** In JSON or a string, the letter of a `\n` would hide the start of a token. The length stays the same. */
const unescaped = (text: string) => text.replaceAll(/\\[nrt]/g, "  ");

async function scan(content: string, path: string): Promise<Match[]> {
  const matches = [...content.matchAll(STRIPE_KEY)].map(({ 0: value, index }) => ({
    kind: "STRIPE_KEY",
    at: index,
    value,
  }));
  const context = {
    createTranslator: () => (kind: string, data: object) => ({ kind, data }),
    report: ({ message: { kind, data }, range: [at] }: Report) =>
      matches.push({ kind, at, value: Object.values(data)[0] ?? "" }),
  };
  const source = { content, filePath: path || "text", ext: extname(path) };
  for (const rule of rules as unknown as Scanner[])
    if (!LEFT_OUT.test(rule.meta.id)) await rule.create(context, { enableIDScanRule: true }).file(source);
  return matches;
}

function looksReal({ kind, value }: Match): boolean {
  if (kind === "PrivateKey") return true;
  // The ids of accounts, users and roles open nothing.
  if (kind === "AWSAccountID" || (kind === "AWSAccessKeyID" && !/^A[KS]IA/.test(value))) return false;
  const [, password, host = ""] = /:\/\/[^:/]+:([^@]+)@([^:/?\s"'`]+)/.exec(value) ?? [];
  if (password === undefined) return value.length >= 20 && /[A-Z\d]/.test(value) && !isMadeUp(value);
  const isGenerated = password.length >= 8 && /\d/.test(password) && !/pass|secret|%s/i.test(password);
  return isGenerated && !LOCAL_HOST.test(host) && !isMadeUp(password);
}

/** It says so, or is mostly runs such as `abcdef` and `123456`. */
function isMadeUp(value: string): boolean {
  const lower = value.toLowerCase();
  let steps = 0;
  for (let at = 1; at < lower.length; at++) if (lower.charCodeAt(at) - lower.charCodeAt(at - 1) === 1) steps++;
  return steps > value.length / 2 || PLACEHOLDER.test(value);
}
